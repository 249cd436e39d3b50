// Prints the bytes that one call adds to a fresh process, whose peak holds nothing else.
// The function's name is the argument, and its row or text comes on standard input.
import { readFileSync } from 'node:fs';
import { parseCoins, solve } from 'coin-line';

const bytes = readFileSync(0);
const [run, input, tiny] =
  process.argv[2] === 'solve'
    ? [solve, new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4), [1]]
    : [parseCoins, bytes.toString(), '1'];

run(tiny);
const before = process.memoryUsage.rss();
run(input);
console.log(process.resourceUsage().maxRSS * 1024 - before);
