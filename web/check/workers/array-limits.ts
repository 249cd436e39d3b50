// A browser sets a worker no limit on memory short of a crash, so this stops the usual ways of
// running away: arrays that are filled or pushed to without end.
import type { Harness } from './serve-page.ts';

const mostFilledInOneCall = 100_000_000;
const longestPushedTo = 20_000_000;

export function withArrayLimits(harness: Harness): Harness {
  const { fill, push } = Array.prototype;
  let filled = 0;
  const refuse = () => {
    // Safari would give this file's line.
    throw Object.assign(new RangeError('Out of memory'), { line: 0 });
  };
  Array.prototype.fill = function (this: unknown[], value, start = 0, end = this.length) {
    // Filling the same array again takes no more memory.
    if (this[start] === undefined) filled += end - start;
    return filled > mostFilledInOneCall ? refuse() : fill.call(this, value, start, end);
  };
  Array.prototype.push = function (...values) {
    return this.length > longestPushedTo ? refuse() : push.apply(this, values);
  };
  return {
    load: (source) => harness.load(source),
    run(batch) {
      filled = 0;
      return harness.run(batch);
    },
  };
}
