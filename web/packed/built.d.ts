// Emscripten's two outputs for the lesson.
declare module 'built:lesson.mjs' {
  export default function instantiate(settings: {
    wasmBinary: ArrayBuffer;
    locateFile(name: string): string;
  }): Promise<import('wasm:lesson').Runtime>;
}

declare module 'built:lesson.wasm.xz' {
  const compressed: Uint8Array<ArrayBuffer>;
  export default compressed;
}
