// Flags as people type them.
import { parseArgs } from 'node:util';

export interface Arguments {
  /** A switch that is given alone has the empty value. */
  flags: Record<string, string | undefined>;
  operands: string[];
}

/** Strict parsing would take the row in `--coins -3,4` for a flag, so the checks are made here. */
export function readArguments(args: string[], valued: string[], switches: string[]): Arguments {
  const options = Object.fromEntries(valued.map((name) => [name, { type: 'string' as const }]));
  const { positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const flags: Arguments['flags'] = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const takesValue = valued.includes(token.name);
    if (!takesValue && !switches.includes(token.name)) {
      throw new Error(`There is no option ${token.rawName} here; coin-line --help lists them.`);
    }
    if (takesValue && token.value === undefined) throw new Error(`${token.rawName} needs a value.`);
    flags[token.name] = token.value ?? '';
  }
  return { flags, operands: positionals };
}
