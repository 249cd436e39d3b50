import { getSystemErrorMap } from 'node:util';

/** A failure of the file system as a sentence. Any other error stays as it is. */
export function inWords(error: unknown, attempt: string): unknown {
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return reason ? new Error(`Cannot ${attempt}: ${reason}.`) : error;
}
