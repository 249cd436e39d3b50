// Unpacks what the build has compressed.
import { XzReadableStream } from 'xz-decompress';
import { streamOf } from './inflate.ts';

type Bytes = Uint8Array<ArrayBuffer>;

export async function unpack(compressed: Bytes): Promise<ArrayBuffer> {
  const unpacked = new TransformStream();
  const bytes = new Response(unpacked.readable).arrayBuffer();
  // The decoder is WebAssembly too. Only the pipe passes on the error that says why it is blocked.
  await new XzReadableStream(streamOf(compressed)).pipeTo(unpacked.writable, {
    preventAbort: true,
  });
  return bytes;
}
