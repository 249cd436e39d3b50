// What a program in Java, C++ or C# offers to be called, and what in it only tests that.
import type { Parameter, ProgramFunction } from '../../check/protocol.ts';
import {
  closingOf,
  type FunctionOutline,
  outlineOf,
  splitAtCommas,
  withBlanks,
} from './outline.ts';

const number =
  /^((un)?signed|long|short|u?int(32|64)?(_t)?|size_t|double|float|Integer|Long|Double|ulong|Int32|Int64|\s)+$/;
const list =
  /^(?:(?:vector|deque|span|I?List|ArrayList|LinkedList|Vector|IEnumerable|IReadOnlyList)\s*<(.*)>|(.*?)\s*(?:\[\s*\]|\*|\.\.\.))$/;
const wideNumber = /long|64|128|size_t|double|decimal|BigInteger/i;

/** Without what does not change the values that it holds. */
export function bareType(type: string): string {
  return type
    .replace(/\b(const|final|params|register)\b|\b(std::|java\.util\.|System\.)|&/g, '')
    .trim();
}

/** Nothing unless it is a list. */
export function elementOf(type: string): string | undefined {
  const match = list.exec(bareType(type));
  return (match?.[1] ?? match?.[2])?.trim();
}

export function kindOf(type: string): Parameter['type'] {
  const element = elementOf(type);
  if (element === 'char' || /^(string|string_view)$/i.test(bareType(type))) return 'text';
  if (!number.test(element ?? bareType(type))) return 'other';
  return element ? 'list' : 'number';
}

export const isMain = ({ name }: FunctionOutline) => /^_?t?main$/i.test(name);

function isTest({ name, prefix, parameters }: FunctionOutline): boolean {
  return (
    /^((run|do)_?)?test|^assert|^BOOST_|^SCENARIO$/i.test(name) ||
    /Test|\b(Fact|Theory|Before|After|SetUp)/.test(prefix) ||
    parameters.some((parameter) => /^(expect|want)/.test(parameter.name))
  );
}

/** Tests often need a library or a file that is not here. The judge has tests of its own. */
export function withoutTests(source: string, readsInput: boolean): string {
  const { functions } = outlineOf(source);
  const isDropped = (it: FunctionOutline) => isTest(it) || (isMain(it) && !readsInput);
  const kept = functions.filter((it) => !isDropped(it));
  const dropped = functions.filter(isDropped);
  const needed = (it: FunctionOutline) => kept.some((caller) => calls(caller, it));
  for (const it of dropped) if (!isMain(it) && needed(it)) kept.push(it);
  return withBlanks(
    source,
    dropped.filter((it) => !kept.includes(it)),
  );
}

/** People keep several attempts in one file, each a class Solution. The second becomes Solution_2. */
export function withDistinctClasses(source: string): string {
  const { classes, code } = outlineOf(source);
  const paths = classes.map(({ scope, name }) => [...scope, name].join());
  return classes.reduceRight((text, { name, start, end }, index) => {
    const count = paths.slice(0, index + 1).filter((path) => path === paths[index]).length;
    if (count === 1 || !/^\w+$/.test(name) || /^[\w\s]*\bpartial\b/.test(code.slice(start)))
      return text;
    const renamed = text
      .slice(start, end)
      .replace(new RegExp(`\\b${name}\\b`, 'g'), `${name}_${count}`);
    return text.slice(0, start) + renamed + text.slice(end);
  }, source);
}

/** Puts methods that stand alone into a class. `header` matches what must stay before it. */
export function withClass(source: string, header: RegExp): string {
  const { code, functions } = outlineOf(source);
  if (!functions.some((it) => it.scope.length === 0 && it.returnType)) return source;
  const start = header.exec(code)?.[0].length ?? 0;
  const name = /\bclass\s+Solution\b/.test(code) ? 'Solution_0' : 'Solution';
  return `${source.slice(0, start)}class ${name} {${source.slice(start)}\n}`;
}

/** Blanks what the pattern matches outside comments and strings. */
export function without(source: string, pattern: RegExp): string {
  const { code } = outlineOf(source);
  const matches = [...code.matchAll(pattern)];
  return withBlanks(
    source,
    matches.map(({ index, 0: text }) => ({ start: index, end: index + text.length })),
  );
}

function calls(caller: FunctionOutline, callee: FunctionOutline): boolean {
  const { body } = caller;
  const { name, parameters, className } = callee;
  const least = parameters.filter(({ isOptional }) => !isOptional).length;
  const isInScope = !className || caller.scope.includes(className);
  const pattern = new RegExp(
    `((?<!this)(?:\\.|->|::)\\s*)?(?<![\\w$])${name.replaceAll('$', '\\$')}\\s*\\(`,
    'g',
  );
  return [...body.matchAll(pattern)].some(({ index, 0: text, 1: qualifier }) => {
    const open = index + text.length - 1;
    const count = splitAtCommas(body.slice(open + 1, closingOf(body, open))).length;
    return (qualifier || isInScope) && count >= least && count <= parameters.length;
  });
}

/** `targetOf` gives the word by which the harness knows a function. */
export function describeFunctions(
  functions: FunctionOutline[],
  targetOf: (outline: FunctionOutline) => string,
): (ProgramFunction & { target: string })[] {
  const offered = functions.filter(
    (it) =>
      it.returnType &&
      it.name !== it.className &&
      it.parameters.length > 0 &&
      !isMain(it) &&
      !isTest(it),
  );
  const names = offered.map(({ className, name }) => (className ? `${className}.${name}` : name));
  return offered.map((it, index) => {
    const count = names.slice(0, index + 1).filter((name) => name === names[index]).length;
    return {
      name: `${names[index]}${count > 1 ? `#${count}` : ''}`,
      parameters: it.parameters.map(({ name, type, isOptional }) => ({
        name,
        type: kindOf(type),
        isOptional,
      })),
      isHelper: offered.some((other) => other !== it && calls(other, it)),
      is32Bit: !wideNumber.test(`${it.returnType} ${it.parameters.map(({ type }) => type)}`),
      target: targetOf(it),
    };
  });
}
