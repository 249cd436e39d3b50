// The one instance of the solver's wasm, and its replies turned into values or exceptions.
import instantiate, { type Reply } from 'wasm:solver';

export const wasm = await instantiate();

export function unwrap<Value>(reply: Reply<Value>): Value {
  if ('value' in reply) return reply.value;
  throw Object.assign(new Error(reply.message), { code: reply.code });
}
