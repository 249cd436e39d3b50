// Files that the bundler turns into values.
declare module 'font:*' {
  const bytes: Uint8Array;
  export default bytes;
}

declare module '*.css' {
  const text: string;
  export default text;
}
