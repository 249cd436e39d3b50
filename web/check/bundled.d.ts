/** The text of the bundled script. */
declare module 'worker:*' {
  const script: string;
  export default script;
}

declare module 'pyodide/pyodide.asm.wasm' {
  const deflated: Uint8Array<ArrayBuffer>;
  export default deflated;
}

declare module 'pyodide/python_stdlib.zip' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module 'pyodide/pyodide.asm.mjs' {
  const createModule: NonNullable<import('pyodide').PyodideConfig['createPyodideModule']>;
  export default createModule;
}
