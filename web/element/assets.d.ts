// Files that the bundler turns into values.
/** The fonts, end to end. */
declare module 'font:all.xz' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module 'font:lengths.json' {
  const lengths: number[];
  export default lengths;
}

declare module '*.css' {
  const text: string;
  export default text;
}

declare module '*.html' {
  const text: string;
  export default text;
}

declare module '*.py' {
  const text: string;
  export default text;
}

declare module '*.java' {
  const text: string;
  export default text;
}

declare module '*.cs' {
  const text: string;
  export default text;
}

declare module '*.h' {
  const text: string;
  export default text;
}
