// coin-line solve.
import { createReadStream } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { unwrap, wasm } from '../solver/instance.ts';
import {
  bestMoves,
  type ParseOptions,
  parseCoins,
  type SolveOptions,
  solve,
} from '../solver/solver.ts';

import { readArguments } from './arguments.ts';
import { inWords } from './system-error.ts';

/** Enough to see how the text was read. */
const coinsShown = 12;

const outcomes = {
  win: 'The first player wins',
  tie: 'The players tie,',
  loss: 'The first player loses',
};

/** Stops at the limit, since standard input may never end. */
async function readText(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      unwrap(wasm.checkTextSize(size));
      chunks.push(chunk);
    }
  } catch (error) {
    throw inWords(error, `read “${file}”`);
  }
  return legacyHookDecode(Buffer.concat(chunks));
}

export async function solveCommand(args: string[]): Promise<string> {
  const { flags, operands: files } = readArguments(args, ['coins', 'method', 'input'], ['json']);
  if (files.length + (flags.coins === undefined ? 0 : 1) > 1) {
    throw new Error('Give one row: one file, or --coins with its text in quotes.');
  }
  const text = flags.coins ?? (await readText(files[0] ?? '-'));
  // The solver checks both names.
  const coins = parseCoins(text, { input: flags.input } as ParseOptions);
  const solution = solve(coins, { method: flags.method } as SolveOptions);
  const moves = bestMoves(coins);
  if ('json' in flags) return `${JSON.stringify({ ...solution, count: coins.length, moves })}\n`;
  return [
    `${outcomes[solution.outcome]} ${solution.first} to ${solution.second}.`,
    `Coins: ${coins.length} (${coins.slice(0, coinsShown).join(', ')}${coins.length > coinsShown ? ', …' : ''})`,
    `Gap: ${solution.gap}`,
    `A perfect game: ${moves}\n`,
  ].join('\n');
}
