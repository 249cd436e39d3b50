// Changes that make pasted Java, C++ or C# compile by itself. Every statement stays on its line.
import { calls, isMain, isTest } from './functions.ts';
import { type FunctionOutline, outlineOf, withBlanks } from './outline.ts';

/**
 * Tests often need a library or a file that is not here, and the judge has tests of its own. A main
 * counts as one, unless the program has a match of `reading`.
 */
export function withoutTests(source: string, reading: RegExp): string {
  const { code, classes, functions } = outlineOf(source);
  const readsInput = reading.test(code);
  const isDropped = (it: FunctionOutline) => isTest(it) || (isMain(it) && !readsInput);
  const kept = functions.filter((it) => !isDropped(it));
  const dropped = functions.filter(isDropped);
  const needed = (it: FunctionOutline) => kept.some((caller) => calls(caller, it));
  for (const it of dropped) if (!isMain(it) && needed(it)) kept.push(it);
  const annotations = classes
    .filter(({ prefix }) => /^(@|\[)/.test(prefix))
    .map(({ start, prefix }) => ({ start, end: start + prefix.length }));
  return withBlanks(source, [...annotations, ...dropped.filter((it) => !kept.includes(it))]);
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

export const hasMain = (source: string) => outlineOf(source).functions.some(isMain);
