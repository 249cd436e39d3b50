// Finds what a loaded JavaScript program offers to be called.
import type { Parameter, ProgramFunction } from '../protocol.ts';
import { callsOf, codeOf } from './source.ts';

type Members = Record<string, unknown>;
type Callable = (...values: unknown[]) => unknown;

export interface FoundFunction {
  definition: string;
  call(values: unknown[]): unknown;
}

export type FoundFunctions = Map<string, FoundFunction>;

const membersOf = (owner: unknown) =>
  Object.getOwnPropertyNames(owner ?? {}).filter((name) => name !== 'constructor');

const definitionOf = (value: unknown) => Function.prototype.toString.call(value);

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** `evaluate` gives the value of a name at the top level of the program. */
export function findFunctions(script: string, evaluate: (name: string) => unknown): FoundFunctions {
  const found: FoundFunctions = new Map();
  const seen = new Set<unknown>();
  const isNew = (value: unknown): value is Callable =>
    typeof value === 'function' && !seen.has(value) && script.includes(definitionOf(value));

  const add = (name: string, value: unknown, call?: FoundFunction['call']) => {
    if (!isNew(value)) return;
    seen.add(value);
    found.set(name, {
      definition: definitionOf(value),
      call: call ?? ((values) => value(...values)),
    });
  };
  const addMembers = (prefix: string, members: unknown, owner: () => unknown) => {
    for (const name of membersOf(members)) {
      const { value } = Object.getOwnPropertyDescriptor(members, name) ?? {};
      add(prefix + name, value, (values) => ((owner() as Members)[name] as Callable)(...values));
    }
  };
  const visit = (name: string, value: unknown) => {
    const prefix = `${name}.`;
    if (isNew(value)) {
      if (/^class\b/.test(definitionOf(value)) || membersOf(value.prototype).length > 0) {
        const create = () => Reflect.construct(value, []);
        seen.add(value);
        addMembers(prefix, value.prototype, create);
        addMembers(prefix, attempt(create), create);
      } else {
        add(name, value);
      }
      addMembers(prefix, value, () => value);
    } else if (value && Object.getPrototypeOf(value) === Object.prototype) {
      addMembers(prefix, value, () => value);
    }
  };

  const names = new Set(codeOf(script).match(/[\p{L}_$][\p{L}\d_$]*/gu));
  for (const name of ['this', 'arguments', 'debugger', 'module', 'exports']) names.delete(name);
  const values = [...names].map((name) => [name, attempt(() => evaluate(name))] as const);
  // Functions first, so that one which an object also holds goes by its own name.
  for (const [name, value] of values) if (isNew(value)) visit(name, value);
  for (const [name, value] of values) visit(name, value);

  const exported = attempt(() => evaluate('module.exports')) as Members | undefined;
  if (isNew(exported)) visit(exported.name || 'exports', exported);
  for (const name of Object.keys(exported ?? {})) visit(name, exported?.[name]);
  return found;
}

function parametersOf(definition: string): Parameter[] {
  const code = codeOf(definition);
  let list = /^[\w$]+(?=\s*=>)/.exec(code)?.[0];
  if (list === undefined) {
    list = '';
    let depth = 0;
    for (const character of code.slice(code.indexOf('(') + 1)) {
      if (')]}'.includes(character) && depth-- === 0) break;
      if (depth === 0) list += character;
      if ('([{'.includes(character)) depth++;
    }
  }
  return (list.match(/[^,\s][^,]*/g) ?? []).map((text) => ({
    name: /^\.*([^\s=[{]*)/.exec(text)?.[1] ?? '',
    type: 'unknown',
    isOptional: /=|^\./.test(text),
  }));
}

/** Leaves out `main` and the tests: those named so, told what to expect, or given nothing. */
export function describeFunctions(found: FoundFunctions): ProgramFunction[] {
  const offered = [...found]
    .map(([name, { definition }]) => ({
      name,
      code: codeOf(definition),
      parameters: parametersOf(definition),
    }))
    .filter(
      ({ name, parameters }) =>
        parameters.length > 0 &&
        !/(^|\.)(main$|(run_?)?test|assert)/i.test(name) &&
        !parameters.some((parameter) => /^(expect|want)/.test(parameter.name)),
    );
  return offered.map(({ name, parameters }) => ({
    name,
    parameters,
    isHelper: offered.some((other) => other.name !== name && callsOf(name).test(other.code)),
    is32Bit: false,
  }));
}
