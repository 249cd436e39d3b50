// A program's main may fill a global, such as a memo with -1, before it calls the solution. Called
// without that, a right function would seem wrong.
import { calls, isCandidate, isMain } from './functions.ts';
import { type FunctionOutline, type Outline, withBlanks } from './outline.ts';

const indices = String.raw`(?:\s*\[[^\]]*\])*\s*`;

/** Gives it a value from scratch. */
const resets = (name: string) =>
  String.raw`(memset|[fF]ill(_n)?)\s*\([\s&*]*${name}\b|:\s*${name}\s*\)|\b${name}\s*(=[^=]|\.(assign|resize|[cC]lear)\b)|\b${name}${indices}=\s*-\s*1\s*;`;

/** Changes it in any way, as by reading input into it. */
const changes = (name: string) =>
  String.raw`${resets(name)}|(>>|&)\s*${name}\b|\b${name}${indices}(=[^=]|\.(push_back|[aA]dd)\b)`;

const declares = (name: string) =>
  String.raw`(\b(?!return|else|new)[a-zA-Z_]\w*\s+|(\[\]|\w>+)\s+)${name}\s*[=;,([{]`;

const has = ({ body }: FunctionOutline, pattern: string) => new RegExp(pattern).test(body);

function reachedFrom(starts: FunctionOutline[], functions: FunctionOutline[]): FunctionOutline[] {
  const reached = new Set(starts);
  for (const caller of reached) {
    for (const callee of functions) if (calls(caller, callee)) reached.add(callee);
  }
  return [...reached];
}

/** The globals that the function uses, and leaves to the program's main to fill. */
export function globalsFromMain(entry: FunctionOutline, { code, functions }: Outline): string[] {
  const own = reachedFrom([entry], functions);
  const mains = reachedFrom(functions.filter(isMain), functions);
  const drivers = mains.filter((it) => !own.includes(it) && !isCandidate(it));
  const outside = withBlanks(code, functions);
  const uses = (it: FunctionOutline, name: string) =>
    has(it, String.raw`\b${name}\b`) &&
    !has(it, declares(name)) &&
    !it.parameters.some((parameter) => parameter.name === name);
  return [...new Set(outside.match(/\b[a-zA-Z_]\w*(?=\s*[=;,[(])/g))].filter((name) => {
    const users = own.filter((it) => uses(it, name));
    return (
      users.length > 0 &&
      !users.some((it) => has(it, resets(name))) &&
      drivers.some((it) => uses(it, name) && has(it, changes(name)))
    );
  });
}
