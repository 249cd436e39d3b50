// One line on a terminal's standard error, which says how far a check has come.

const clearLine = '\r\x1b[K';

/** The empty text clears the line. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(clearLine + text);
}
