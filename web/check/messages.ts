// What the page and a worker say to each other.
import type { Batch, CallResult, Program } from './protocol.ts';

/** A source to load, or calls to make. */
export type Request = string | Batch;

/** Sent as JSON: one for a source, and one for each call as soon as it ends. */
export interface Reply<T> {
  value: T;
  isLast: boolean;
  /** The worker can do no more. */
  isBroken: boolean;
}

/** In characters, for all the replies to one request. */
export const mostReplied = 40_000_000;

export function result(kind: CallResult['kind'], text = '', line = 0): CallResult {
  return { kind, text, line, milliseconds: 0 };
}

export function failedProgram(failure: CallResult): Program {
  return { functions: [], readsInput: false, canRecord: false, failure };
}
