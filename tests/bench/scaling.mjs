// How time and memory grow from one million coins to ten million.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseCoins, solve } from 'coin-line';
import { fastestOf, figure, printTable, randomRow, verdict } from './measure.mjs';

const counts = [1_000_000, 10_000_000];
const peakMemory = fileURLToPath(new URL('peak-memory.mjs', import.meta.url));

const rows = counts.map((count) => randomRow(Int32Array, count));
const texts = rows.map((row) => row.join(', '));

function milliseconds(rounds, run, inputs) {
  const runs = inputs.map((input) => () => run(input));
  return fastestOf(rounds, runs);
}

function megabytes(name, inputs) {
  const bytesFor = (input) => execFileSync(process.execPath, [peakMemory, name], { input });
  return inputs.map((input) => Number(bytesFor(input)) / 1e6);
}

function growth(name, [small, large], most) {
  const ratio = large / small;
  return [
    name,
    figure(small),
    figure(large),
    `${figure(ratio)}x`,
    `${most}x`,
    verdict(ratio <= most),
  ];
}

printTable([
  ['Coins', ...counts.map(figure), 'Grows by', 'At most', ''],
  growth('solve, ms', milliseconds(15, solve, rows), 15),
  growth('solve, MB', megabytes('solve', rows), 12),
  growth('parseCoins, ms', milliseconds(5, parseCoins, texts), 15),
  growth('parseCoins, MB', megabytes('parseCoins', texts), 12),
]);
