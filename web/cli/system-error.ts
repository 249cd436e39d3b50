import { getSystemErrorMap } from 'node:util';

/** The system's name for a failure, such as ENOENT. */
export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

/** A failure of the system as a sentence. Any other error stays as it is. */
export function inWords(error: unknown, attempt: string): unknown {
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return reason ? new Error(`Cannot ${attempt}: ${reason}.`) : error;
}
