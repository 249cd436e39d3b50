// The coin-line command.
import { parseArgs } from 'node:util';
import metadata from '../../package.json' with { type: 'json' };
import { wasm } from '../solver/instance.ts';
import { serve } from './serve.ts';
import { solveCommand } from './solve.ts';

const usage = `Usage:
  coin-line                  Serve the page on loopback and print its address
  coin-line solve [FILE]     Solve the row in FILE, or on standard input

Options of solve:
  --coins TEXT               Take the row from TEXT
  --method NAME              ${wasm.methodNames().join(', ')} (the default)
  --input list|judge         Whether the first number is a coin or the count of the rest
  --json                     Print gap, first, second, outcome, count and moves as JSON

  -h, --help                 Show this text
  -v, --version              Show the version

Bad input exits with status 2.`;

const options = {
  coins: { type: 'string' },
  method: { type: 'string' },
  input: { type: 'string' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

/** Strict parsing would take the row in `--coins -3,4` for a flag, so the checks are made here. */
function readArguments() {
  const { values, positionals, tokens } = parseArgs({ options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(options, token.name)) {
      throw new Error(`There is no option ${token.rawName}; coin-line --help lists them.`);
    }
    const takesValue = options[token.name as keyof typeof options].type === 'string';
    if (takesValue !== (token.value !== undefined)) {
      throw new Error(`${token.rawName} ${takesValue ? 'needs a' : 'takes no'} value.`);
    }
  }
  const flags = values as ReturnType<typeof parseArgs<{ options: typeof options }>>['values'];
  return { flags, positionals };
}

async function run(): Promise<string> {
  const { flags, positionals } = readArguments();
  const [command, ...files] = positionals;
  if (flags.help) return usage;
  if (flags.version) return metadata.version;
  if (command === 'solve') return solveCommand(files, flags);
  if (command !== undefined) {
    throw new Error(`There is no command “${command}”; coin-line --help lists them.`);
  }
  const [flag] = Object.keys(flags);
  if (flag) throw new Error(`--${flag} belongs to coin-line solve.`);
  return `Coin Line is at ${await serve()} (Ctrl+C stops it)`;
}

try {
  console.log(await run());
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
