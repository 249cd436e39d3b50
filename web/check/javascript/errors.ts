// What went wrong in a JavaScript program, and on which line, in any engine.
import { type CallResult, resultOf } from '../protocol.ts';
import { show } from './environment.ts';

/** Ends the program's text, and names it in stack traces. */
export const sourceName = '\n//# sourceURL=coin-line-program';

// biome-ignore lint/security/noGlobalEval: running the student's program is the purpose.
export const evaluate: (script: string) => unknown = globalThis.eval;

export function failureOf(error: unknown): CallResult {
  if (!(error instanceof Error)) return resultOf('raised', show(error));
  // Safari's stack has no lines for evaluated code.
  const { stack = '', line: lineInSafari } = error as Error & { line?: number };
  const line = Number(/coin-line-program:(\d+)/.exec(stack)?.[1] ?? lineInSafari) || 0;
  const text = `${error}`;
  if (/call stack size|too much recursion/.test(text)) return resultOf('tooDeep', text, line);
  const isMemory = /out of memory|allocation (failed|size)|invalid string length/i.test(text);
  return resultOf(isMemory ? 'outOfMemory' : 'raised', text, line);
}

/** V8 gives no line, so this finds the fewest lines from which on the error stays the same. */
export function syntaxErrorOf(script: string): CallResult {
  const lines = script.split('\n');
  const errorIn = (count: number) => {
    try {
      evaluate(`throw '';${lines.slice(0, count).join('\n')}`);
    } catch (error) {
      return `${error}`;
    }
  };
  let line = lines.length;
  const text = errorIn(line);
  while (line > 1 && errorIn(line - 1) === text) line--;
  return resultOf('syntaxError', text, line);
}
