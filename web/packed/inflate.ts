// Unpacks what the bundler has deflated.

type Bytes = Uint8Array<ArrayBuffer>;

/** Not from a Blob, whose bytes would travel through another process and back. */
export function streamOf(bytes: Bytes): ReadableStream<Bytes> {
  return new ReadableStream({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
}

export function inflate(bytes: Bytes): Promise<ArrayBuffer> {
  return new Response(
    streamOf(bytes).pipeThrough(new DecompressionStream('deflate')),
  ).arrayBuffer();
}
