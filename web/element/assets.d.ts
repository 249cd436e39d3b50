// Files that the bundler turns into values.
/** Deflated. */
declare module 'font:*' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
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
