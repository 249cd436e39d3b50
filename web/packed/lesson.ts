// What the bundler gives for 'wasm:lesson': Emscripten's module, with its wasm unpacked for it.
import instantiate from 'built:lesson.mjs';
import compressed from 'built:lesson.streams.xz';
import streamLengths from 'built:stream-lengths.json';
import type { Runtime } from 'wasm:lesson';
import { joinStreams } from './wasm-streams.ts';
import { unpack } from './xz.ts';

export default async function unpackAndInstantiate(): Promise<Runtime> {
  const wasmBinary = joinStreams(new Uint8Array(await unpack(compressed)), streamLengths);
  // The module works out the wasm's address even when it has the bytes, and a classic script has no
  // import.meta.url to start from.
  return instantiate({ wasmBinary, locateFile: (name) => name });
}
