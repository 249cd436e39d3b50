// Loads a student's JavaScript and calls it, in a worker or in Node. It cannot stop a call that
// overruns: whoever started the worker or the process does that.
import {
  type Batch,
  type Call,
  type CallResult,
  failedProgram,
  mostOutput,
  type Program,
  resultOf,
} from '../protocol.ts';
import { createEnvironment, type Environment, exit, show } from './environment.ts';
import { evaluate, failureOf, sourceName, syntaxErrorOf } from './errors.ts';
import { describeFunctions, type FoundFunctions, findFunctions } from './functions.ts';
import { asScript, codeOf, hookCalls, usesPromises } from './source.ts';

type Expose = (evaluate: (name: string) => unknown) => void;
type Compiled = (globals: object, expose: Expose, beforeTest: () => never[]) => () => void;

interface Loaded {
  environment: Environment;
  functions: FoundFunctions;
  failure: CallResult | undefined;
}

/** The inner function lets the program declare a `readline` or `print` of its own. */
function compile(script: string): Compiled | undefined {
  const names = Object.keys(createEnvironment().globals);
  const strict = /^(\s|\/\/.*\n|\/\*([^*]|\*(?!\/))*\*\/)*['"]use strict/.test(script);
  const start = `${strict ? '"use strict";' : ''}__expose(__name=>eval(__name));`;
  try {
    return evaluate(
      `({${names}},__expose,__beforeTest)=>function(){${start}${script}\n}${sourceName}`,
    ) as Compiled;
  } catch {
    return undefined;
  }
}

function failureIn({ state }: Environment, action: () => void): CallResult | undefined {
  let failure: CallResult | undefined;
  try {
    action();
  } catch (error) {
    if (error !== exit) failure = failureOf(error);
  }
  return state.output.length > mostOutput ? resultOf('tooMuchOutput') : failure;
}

export class JavaScriptProgram {
  private readonly ownGlobals = new Set(Object.keys(globalThis));
  private script = '';
  private whole: Compiled | undefined;
  private offered: FoundFunctions = new Map();
  /** For each function, the program up to its first test of that function. */
  private untested = new Map<string, Compiled>();
  private current: (Loaded & { name: string }) | undefined;

  load(source: string): Program {
    const script = asScript(source);
    this.script = script;
    this.whole = compile(script);
    this.untested.clear();
    this.current = undefined;
    if (!this.whole) return failedProgram(syntaxErrorOf(script));

    const { environment, functions: found, failure } = this.start(this.whole);
    this.offered = found;
    const { hasRead } = environment.state;
    const code = codeOf(script);
    const readsInput =
      (hasRead || /\b(stdin|openStdin|readFileSync)\b|\breadline\(/.test(code)) &&
      !usesPromises(code);
    // One that stopped to read is only half defined.
    const functions = hasRead ? [] : describeFunctions(found);
    // Beside a solution, what failed is a test of it. The judge has tests of its own.
    if (failure && functions.length === 0) return failedProgram(failure);
    return { functions, readsInput, canRecord: false };
  }

  run({ calls, mostMilliseconds }: Batch): CallResult[] {
    const end = performance.now() + mostMilliseconds;
    const results: CallResult[] = [];
    for (const call of calls) {
      const outcome = call.function ? this.callFunction(call) : this.runWhole(call.input);
      results.push(outcome);
      if (outcome.kind !== 'returned' || performance.now() >= end) break;
    }
    return results;
  }

  /** An assignment to an undeclared name outlives the program. */
  private forgetGlobals(): void {
    this.current = undefined;
    for (const name of Object.keys(globalThis)) {
      if (!this.ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
    }
  }

  private start(compiled: Compiled | undefined): Loaded {
    this.forgetGlobals();
    const environment = createEnvironment();
    let valueOfName: Parameters<Expose>[0] = () => undefined;
    let isLoading = true;
    const expose: Expose = (exposed) => {
      valueOfName = exposed;
    };
    const beforeTest = () => {
      if (isLoading) throw exit;
      return [];
    };
    const failure = failureIn(environment, () =>
      compiled?.(environment.globals, expose, beforeTest)(),
    );
    isLoading = false;
    return { environment, failure, functions: findFunctions(this.script, valueOfName) };
  }

  /**
   * The program's own tests could leave their answers in a memo, so it is stopped at the first.
   * All that the function needs is defined by then, or that test could not have run.
   */
  private startUntested(name: string): Loaded {
    const known = this.untested.get(name);
    if (known) return this.start(known);
    const definition = this.offered.get(name)?.definition ?? this.script;
    const compiled = compile(hookCalls(this.script, name, definition, '__beforeTest'));
    const loaded = this.start(compiled);
    const isFinal =
      loaded.functions.has(name) &&
      [...loaded.functions].every(
        ([key, it]) => it.definition === this.offered.get(key)?.definition,
      );
    const chosen = isFinal ? compiled : this.whole;
    if (chosen) this.untested.set(name, chosen);
    return isFinal ? loaded : this.start(chosen);
  }

  private callFunction({
    function: name,
    arguments: values,
    startsFresh,
    mustReturn,
  }: Call): CallResult {
    if (startsFresh || this.current?.name !== name) {
      this.current = { ...this.startUntested(name), name };
    }
    const { environment, functions, failure } = this.current;
    const { state } = environment;
    const copies = values.map((value) => (Array.isArray(value) ? [...value] : value));
    state.output = '';
    const outcome = timed(environment, () => {
      const target = functions.get(name);
      if (!target) throw new ReferenceError(`${name} is not defined`);
      const value = target.call(copies);
      // One line may be the answer, printed. More are a trace of the run.
      const printed = state.output.trim();
      return value === undefined && !mustReturn && /^.+$/.test(printed) ? printed : show(value);
    });
    // A constant is missing because the top level failed above it.
    return failure && /^ReferenceError.*initializ/.test(outcome.text) ? failure : outcome;
  }

  private runWhole(input: string): CallResult {
    this.forgetGlobals();
    const environment = createEnvironment(input);
    const outcome = timed(environment, () => {
      this.whole?.(
        environment.globals,
        () => {},
        () => [],
      )();
      environment.finish();
      return '';
    });
    return outcome.kind === 'returned' ? { ...outcome, text: environment.state.output } : outcome;
  }
}

function timed(environment: Environment, action: () => string): CallResult {
  const start = performance.now();
  let text = '';
  const failure = failureIn(environment, () => {
    text = action();
  });
  return { ...(failure ?? resultOf('returned', text)), milliseconds: performance.now() - start };
}
