// Makes one file of a student's C++ and the calls of its functions.
import { isMain } from '../functions.ts';
import { globalsFromMain } from '../globals.ts';
import { type FunctionOutline, type Outline, outlineOf } from '../outline.ts';
import { withDistinctClasses, withoutTests } from '../rewriting.ts';
import { bareType, elementOf, kindOf } from '../types.ts';

/** The names under which the compiler reports the two parts. */
export const programFile = 'program.cpp';
export const callsFile = 'calls.cpp';

/** Every statement stays on its line. */
export function prepare(pasted: string): string {
  // The author's own headers are not here, and mostly include the standard ones.
  const source = pasted.replace(
    /^[ \t]*#\s*(include\s*("|<(gtest|gmock|catch2?|doctest)\b)|pragma\s+GCC\s+target).*/gm,
    '',
  );
  return withReturns(withDistinctClasses(source));
}

/** An `int solve()` that only prints passed at older judges, and crashes when optimized today. */
function withReturns(source: string): string {
  return expandedOutlineOf(source)
    .functions.filter((it) => kindOf(it.returnType) === 'number' && !/\breturn\b/.test(it.body))
    .reduceRight(
      (text, { end }) => `${text.slice(0, end - 1)}return 0;${text.slice(end - 1)}`,
      source,
    );
}

export function withoutTestsOrMain(source: string): string {
  // A macro may do the reading, where the outline does not look.
  const macroReads = /#\s*define.*\b(cin\s*>>|scanf|getchar)/.test(source);
  return withoutTests(
    source,
    macroReads
      ? /^/
      : /\b(cin|scanf|scanf_s|getchar|getchar_unlocked|stdin|gets)\b(?!\s*\.\s*(tie|sync))/,
  );
}

/** What macros and aliases such as `ll` and `vi` stand for. */
function aliasesIn(source: string, code: string): Map<string, string> {
  const found = [
    ...source.matchAll(/^[ \t]*#\s*define[ \t]+(?<name>\w+)[ \t]+(?<type>[\w \t:<>,*]+)/gm),
    ...code.matchAll(/\btypedef\s+(?<type>[^;{]*?)\s*\b(?<name>\w+)\s*;/g),
    ...code.matchAll(/\busing\s+(?<name>\w+)\s*=(?<type>[^;]*);/g),
  ];
  return new Map(found.map(({ groups }) => [groups?.name ?? '', groups?.type?.trim() ?? '']));
}

function expand(type: string, aliases: Map<string, string>, seen: string[] = []): string {
  return type.replace(/\w+/g, (word) => {
    const meaning = seen.includes(word) ? undefined : aliases.get(word);
    return meaning === undefined ? word : expand(meaning, aliases, [...seen, word]);
  });
}

/** With the types of functions spelled out. A template's parameter becomes `long long`. */
export function expandedOutlineOf(source: string): Outline {
  const outline = outlineOf(source);
  const common = aliasesIn(source, outline.code);
  const functions = outline.functions.map((it) => {
    const aliases = new Map(common);
    for (const [, name = ''] of it.prefix.matchAll(/(?:class|typename)\s+(\w+)/g))
      aliases.set(name, 'long long');
    return {
      ...it,
      returnType: expand(it.returnType, aliases),
      parameters: it.parameters.map((parameter) => ({
        ...parameter,
        type: expand(parameter.type, aliases),
      })),
    };
  });
  return { ...outline, functions };
}

/** A variable that holds the argument, and how it is passed. */
function argumentOf(type: string, index: number): { declaration: string; passed: string } {
  const name = `coin_line_${index}`;
  const word = `coin_line_words[${index}]`;
  const element = elementOf(type);
  const container = bareType(type).startsWith('deque') ? 'deque' : 'vector';
  let value = `coin_line::numberOf<${bareType(type)}>`;
  if (kindOf(type) === 'list') value = `coin_line::listOf<std::${container}<${element}>>`;
  if (kindOf(type) === 'text') value = 'coin_line::textOf';
  return {
    declaration: `auto ${name} = ${value}(${word});`,
    passed: element && !type.includes('<') ? `&${name}[0]` : name,
  };
}

/** Does what main does before it calls the function. Nothing if that is more than `memset`. */
function setUpOf(callee: FunctionOutline, program: Outline): string | undefined {
  const statements = globalsFromMain(callee, program).map(
    (name) =>
      new RegExp(`memset\\s*\\(\\s*${name}\\s*,[^,;]*,\\s*sizeof[\\s(]*${name}[\\s)]*;`).exec(
        program.code,
      )?.[0],
  );
  return statements.includes(undefined) ? undefined : statements.join('').replace(/\s+/g, ' ');
}

/** One line, which calls the function with as many arguments as a request has. */
export function callOf(outline: FunctionOutline, program: Outline): string | undefined {
  const { scope, className, name, parameters, start } = outline;
  const setUp = setUpOf(outline, program);
  if (setUp === undefined) return undefined;
  const callee = className
    ? `coin_line::create<${scope.join('::')}>()->${name}`
    : ['', ...scope, name].join('::');
  const cases = parameters.flatMap((_, last) => {
    const given = parameters.slice(0, last + 1);
    const isEnough = parameters[last + 1]?.isOptional ?? true;
    if (!isEnough || given.some(({ type }) => kindOf(type) === 'other')) return [];
    const values = given.map(({ type }, index) => argumentOf(type, index));
    const call = `[&] { return ${callee}(${values.map((it) => it.passed)}); }`;
    const body = `${values.map((it) => it.declaration).join(' ')} return coin_line::resultOf(${call}, 0);`;
    return `if (coin_line_words.size() == ${given.length}) { ${body} }`;
  });
  return `{"${start}", [](const coin_line::Words& coin_line_words) { ${setUp} ${cases.join(' ')} return std::string(); }},`;
}

/** Without it a program may have globals named `count` or `size`, so it is added only if needed. */
function needsNamespace(code: string, functions: FunctionOutline[]): boolean {
  const used = code.matchAll(
    /(?<![\w:.])(?:(vector|map|unordered_map|pair|array|deque|function)\s*<|(string|cout|cin)\b|(max|min|accumulate)\s*\()/g,
  );
  return [...used].some((match) => !functions.some(({ name }) => name === match[3]));
}

/** InterviewBit shows only `int Solution::solve(…) {…}`, and keeps the class to itself. */
function missingClass(code: string, functions: FunctionOutline[]): string {
  const members = functions.filter(({ className }) => className === 'Solution');
  if (members.length === 0 || /\b(class|struct|namespace)\s+Solution\b/.test(code)) return '';
  const declarations = members.map(
    ({ returnType, name, parameters }) =>
      `${returnType} ${name}(${parameters.map(({ type }) => type)});`,
  );
  return `struct Solution { ${declarations.join(' ')} };`;
}

/** `calls[i]` is on line i + 1 of the calls' file. */
export function wholeFile(source: string, calls: string[]): string {
  const { code, functions } = expandedOutlineOf(source);
  return [
    '#include "harness.h"',
    needsNamespace(code, functions) ? 'using namespace std;' : '',
    missingClass(code, functions),
    `#line 1 "${programFile}"`,
    source,
    '',
    '#line 1 "whole.cpp"',
    'static const bool coin_line_is_served = coin_line::serve({',
    `#line 1 "${callsFile}"`,
    ...calls,
    '});',
    functions.some(isMain) ? '' : '#undef int\nint main() {}',
  ].join('\n');
}
