// What the bundler gives for 'wasm:lesson': Emscripten's module, with its wasm unpacked for it.
import instantiate from 'built:lesson.mjs';
import compressed from 'built:lesson.wasm.xz';
import type { Runtime } from 'wasm:lesson';
import { unpack } from './xz.ts';

export default async function unpackAndInstantiate(): Promise<Runtime> {
  const wasmBinary = await unpack(compressed);
  // The module works out the wasm's address even when it has the bytes, and a classic script has no
  // import.meta.url to start from.
  return instantiate({ wasmBinary, locateFile: (name) => name });
}
