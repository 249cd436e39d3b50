// Rows, timing and reporting, for the benchmarks.

/** Seeded coins from 1 to `most`, in an array of the given kind. */
export function randomRow(Kind, count, most = 1000) {
  const modulus = 2 ** 31 - 1;
  const row = new Kind(count);
  for (let index = 0, seed = 1; index < count; index++) {
    seed = (seed * 48271) % modulus;
    row[index] = 1 + Math.floor((seed / modulus) * most);
  }
  return row;
}

/** Long enough for a short call to get the caches back from the function before it. */
const turnMilliseconds = 2;

function fastestInTurn(run) {
  let least = Number.POSITIVE_INFINITY;
  for (let spent = 0; spent < turnMilliseconds; ) {
    const start = performance.now();
    run();
    const time = performance.now() - start;
    least = Math.min(least, time);
    spent += time;
  }
  return least;
}

/**
 * The least milliseconds that one call of each function took. They take turns, so that a busy spell
 * on the machine falls on all alike.
 */
export function fastestOf(rounds, runs) {
  const times = Array.from({ length: rounds }, () => runs.map(fastestInTurn));
  return runs.map((_, index) => Math.min(...times.map((round) => round[index])));
}

export const figure = (value) => Number(value.toPrecision(3)).toLocaleString('en');

export const verdict = (isMet) => (isMet ? 'met' : 'MISSED');

/** For a table's row: the ratio, its limit, and whether that is met. */
export const ratioCells = (ratio, most) => [
  `${ratio.toFixed(2)}×`,
  `${most}×`,
  verdict(ratio <= most),
];

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];

/** The first row is the heading, and all columns but the first are set to the right. */
export function printTable(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const padded = (text, column) => text[column === 0 ? 'padEnd' : 'padStart'](widths[column]);
  console.log(`\n${rows.map((row) => row.map(padded).join('  ').trimEnd()).join('\n')}`);
}
