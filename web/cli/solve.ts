// coin-line solve.
import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { unwrap, wasm } from '../solver/instance.ts';
import {
  bestMoves,
  type ParseOptions,
  parseCoins,
  type SolveOptions,
  solve,
} from '../solver/solver.ts';

interface Flags {
  coins?: string | undefined;
  method?: string | undefined;
  input?: string | undefined;
  json?: boolean | undefined;
}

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
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? new Error(`Cannot read “${file}”: ${reason}.`) : error;
  }
  return Buffer.concat(chunks).toString();
}

export async function solveCommand(files: string[], flags: Flags): Promise<string> {
  if (files.length + (flags.coins === undefined ? 0 : 1) > 1) {
    throw new Error('Give one row: one file, or --coins with its text in quotes.');
  }
  const text = flags.coins ?? (await readText(files[0] ?? '-'));
  // The solver checks both names.
  const coins = parseCoins(text, { input: flags.input } as ParseOptions);
  const solution = solve(coins, { method: flags.method } as SolveOptions);
  const moves = bestMoves(coins);
  if (flags.json) return JSON.stringify({ ...solution, count: coins.length, moves });
  return [
    `${outcomes[solution.outcome]} ${solution.first} to ${solution.second}.`,
    `Coins: ${coins.length} (${coins.slice(0, coinsShown).join(', ')}${coins.length > coinsShown ? ', …' : ''})`,
    `Gap: ${solution.gap}`,
    `A perfect game: ${moves}`,
  ].join('\n');
}
