// What a program in Java, C++ or C# offers to be called, and what in it only tests that.
import type { ProgramFunction } from '../../check/protocol.ts';
import { closingOf, type FunctionOutline, splitAtCommas } from './outline.ts';
import { isWide, kindOf } from './types.ts';

export const isMain = ({ name }: FunctionOutline) => /^_?t?main$/i.test(name);

export function isTest({ name, prefix, parameters }: FunctionOutline): boolean {
  return (
    /^((run|do)_?)?test|^assert|^BOOST_|^SCENARIO$/i.test(name) ||
    /Test|\b(Fact|Theory|Before|After|SetUp)/.test(prefix) ||
    parameters.some((parameter) => /^(expect|want)/.test(parameter.name))
  );
}

export function calls(caller: FunctionOutline, callee: FunctionOutline): boolean {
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

/** Takes arguments, and is no constructor, main or test. */
export function isCandidate(outline: FunctionOutline): boolean {
  const isConstructor = /^(public|private|protected|internal|explicit)?$/.test(outline.returnType);
  return !isConstructor && outline.parameters.length > 0 && !isMain(outline) && !isTest(outline);
}

/** `targetOf` gives the word by which the harness knows a function, or nothing to leave it out. */
export function describeFunctions(
  functions: FunctionOutline[],
  targetOf: (outline: FunctionOutline) => string | undefined,
): (ProgramFunction & { target: string })[] {
  const offered = functions.filter(isCandidate);
  const leftOut = offered.filter((it) => targetOf(it) === undefined);
  const names = offered.map(({ className, name }) => (className ? `${className}.${name}` : name));
  return offered.flatMap((it, index) => {
    const target = targetOf(it);
    // Without its caller, a helper would be taken for the solution.
    if (target === undefined || leftOut.some((caller) => calls(caller, it))) return [];
    const count = names.slice(0, index + 1).filter((name) => name === names[index]).length;
    return {
      name: `${names[index]}${count > 1 ? `#${count}` : ''}`,
      parameters: it.parameters.map(({ name, type, isOptional }) => ({
        name,
        type: kindOf(type),
        isOptional,
      })),
      isHelper: offered.some((other) => other !== it && calls(other, it)),
      is32Bit: !isWide(`${it.returnType} ${it.parameters.map(({ type }) => type)}`),
      target,
    };
  });
}
