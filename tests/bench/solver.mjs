// Times the public module against JavaScript, on the same rows in the same run.
import assert from 'node:assert/strict';
import { solve } from 'coin-line';
import { textbook, tunedLinear, tunedNarrow, tunedWide } from './baselines.mjs';
import { fastestOf, figure, printTable, randomRow, verdict } from './measure.mjs';

const plain = [...randomRow(Int32Array, 5000)];
const narrow = Int32Array.from(plain);
const wide = randomRow(Float64Array, 5000, 1e10);
const million = randomRow(Int32Array, 1_000_000);
const sorted = million.map((_, k) => k);
const valley = million.map((_, k) => Math.abs(2 * k - million.length));

const inPlace = (coins) => solve(coins, { method: 'in-place' }).gap;
const byDefault = (coins) => solve(coins).gap;

// The module and its baseline get the very same array.
const cases = [
  ['in-place, 5,000 coins', plain, inPlace, textbook, 25],
  ['in-place, 5,000 coins, typed', narrow, inPlace, tunedNarrow, 4],
  ['in-place, 5,000 coins past 32 bits, typed', wide, inPlace, tunedWide, 2],
  ['default, 5,000 coins', plain, byDefault, textbook, 500],
  ['default, 1,000,000 coins, typed', million, byDefault, tunedLinear, 1],
  ['default, 1,000,000 sorted coins, typed', sorted, byDefault, tunedLinear, 1],
  ['default, a valley of 1,000,000, typed', valley, byDefault, tunedLinear, 1],
];

printTable([
  ['Solving', 'ms', 'Baseline', 'ms', 'Faster by', 'Target', ''],
  ...cases.map(([name, coins, ours, baseline, target]) => {
    assert.equal(ours(coins), baseline(coins), name);
    const [ourTime, theirTime] = fastestOf(41, [() => ours(coins), () => baseline(coins)]);
    const ratio = theirTime / ourTime;
    return [
      name,
      figure(ourTime),
      baseline === textbook ? 'textbook' : 'tuned',
      figure(theirTime),
      `${figure(ratio)}x`,
      `${target}x`,
      verdict(ratio >= target),
    ];
  }),
]);

const longest = randomRow(Int32Array, 200_000);
const [milliseconds] = fastestOf(1, [() => assert.equal(inPlace(longest), byDefault(longest))]);
console.log(`in-place at its limit of 200,000 coins, once: ${figure(milliseconds / 1000)} s`);
