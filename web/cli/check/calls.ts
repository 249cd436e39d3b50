// What the runners of all languages do alike.
import { type Batch, type Call, type CallResult, resultOf } from '../../check/protocol.ts';
import type { Outcome } from './child.ts';

/** A harness starts in this time even on a busy machine. It is charged to no call. */
export const mostMillisecondsToStart = 20_000;

/** Added to a call's time where that includes the start of a process. */
export const millisecondsToLaunch = 1000;

export async function runInOrder(
  { calls, mostMilliseconds }: Batch,
  run: (call: Call) => Promise<CallResult>,
): Promise<CallResult[]> {
  const end = performance.now() + mostMilliseconds;
  const results: CallResult[] = [];
  for (const call of calls) {
    const result = await run(call);
    results.push(result);
    if (result.kind !== 'returned' || performance.now() >= end) break;
  }
  return results;
}

function crashOf({ status, errors }: Outcome): CallResult {
  if (/stack ?overflow|RecursionError|call stack size/i.test(errors)) return resultOf('tooDeep');
  if (/out ?of ?memory|bad_alloc|MemoryError/i.test(errors)) return resultOf('outOfMemory');
  const lines = errors.trim().split('\n');
  const cause = lines.findLast((line) => /\w(Error|Exception)\b/.test(line)) ?? lines.at(-1);
  const ending = `${typeof status === 'string' ? 'ended by' : 'exit status'} ${status}`;
  return resultOf('raised', cause ? `${cause.trim().slice(0, 300)} (${ending})` : ending);
}

/** Of a process that gave no reply. Only a whole program may end by itself. */
export function resultWithoutReply(outcome: Outcome, isWhole: boolean): CallResult {
  const { end, status, output, milliseconds } = outcome;
  if (end === 'timedOut' || end === 'tooMuchOutput') return { ...resultOf(end), milliseconds };
  const result = isWhole && status === 0 ? resultOf('returned', output) : crashOf(outcome);
  return { ...result, milliseconds };
}
