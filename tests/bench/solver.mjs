// Times the public module.
import { parseCoins, solve } from 'coin-line';

const row = (count) => Array.from({ length: count }, (_, index) => (index * index * 7919) % 1000);

function medianMilliseconds(run) {
  const times = Array.from({ length: 7 }, () => {
    const start = performance.now();
    run();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[3];
}

const coins = row(5000);
const million = Int32Array.from(row(1_000_000));
const text = row(1_000_000).join(', ');
const cases = {
  'solve by gap, 5,000 coins': () => solve(coins, { method: 'gap' }),
  'solve by default, 1,000,000 coins in a typed array': () => solve(million),
  'parseCoins, 1,000,000 coins': () => parseCoins(text),
};
for (const [name, run] of Object.entries(cases)) {
  console.log(`${name}: ${medianMilliseconds(run).toFixed(1)} ms`);
}
