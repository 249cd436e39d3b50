// What the bundler gives for 'wasm:lesson': Emscripten's module, with its wasm unpacked for it.
import instantiate from 'built:lesson.mjs';
import compressed from 'built:lesson.wasm.xz';
import type { Runtime } from 'wasm:lesson';
import { XzReadableStream } from 'xz-decompress';
import { streamOf } from './inflate.ts';

export default async function unpackAndInstantiate(): Promise<Runtime> {
  const unpacked = new TransformStream();
  const bytes = new Response(unpacked.readable).arrayBuffer();
  // The decoder is WebAssembly too. Only the pipe passes on the error that says why it is blocked.
  await new XzReadableStream(streamOf(compressed)).pipeTo(unpacked.writable, {
    preventAbort: true,
  });
  const wasmBinary = await bytes;
  // The module works out the wasm's address even when it has the bytes, and a classic script has no
  // import.meta.url to start from.
  return instantiate({ wasmBinary, locateFile: (name) => name });
}
