// The lesson's module: Emscripten's glue, and the wasm as tools/steps/compress.mjs packs it.
declare module 'built:lesson.mjs' {
  export default function instantiate(settings: {
    wasmBinary: Uint8Array;
    locateFile(name: string): string;
  }): Promise<import('wasm:lesson').Runtime>;
}

declare module 'built:lesson.streams.xz' {
  const compressed: Uint8Array<ArrayBuffer>;
  export default compressed;
}

declare module 'built:stream-lengths.json' {
  const lengths: number[];
  export default lengths;
}
