// How the harnesses of Java and C#, which look a method up by reflection, are told of it.
import { globalsFromMain } from './globals.ts';
import type { FunctionOutline, Outline } from './outline.ts';

/** "class:method:parameter,parameter". Nothing if only the program's main can call it. */
export function targetOf(
  method: FunctionOutline,
  program: Outline,
  separator: string,
): string | undefined {
  if (globalsFromMain(method, program).length > 0) return undefined;
  const { scope, name, parameters } = method;
  return [scope.join(separator), name, parameters.map((it) => it.name)].join(':');
}
