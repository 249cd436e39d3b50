// Runs a program that is compiled once, together with a harness. The harness replies once when it
// is ready, and then once to each request, with "KIND LINE MILLISECONDS TEXT".
//
// A request is a line of words: the function as its language names it, 1 to start fresh or else 0,
// and the arguments. A number is "n5", a list "l1,2,3", and a text "t" and its code points.
import {
  type Batch,
  type Call,
  type CallResult,
  failedProgram,
  type Program,
  type ProgramFunction,
  type Runner,
} from '../../check/protocol.ts';
import {
  millisecondsToLaunch,
  mostMillisecondsToStart,
  resultWithoutReply,
  runInOrder,
} from './calls.ts';
import { Child, type Outcome } from './child.ts';
import type { Launch, Workspace } from './workspace.ts';

export interface Compiled {
  /** Each with the word that stands for it in a request. */
  functions: (ProgramFunction & { target: string })[];
  readsInput: boolean;
  harness: Launch;
  /** Whether the harness can load the program anew. If not, it is restarted for that. */
  loadsAnew: boolean;
  /**
   * What runs the whole program: a harness that is sent the target "main" with the input as a text,
   * or a process for each input.
   */
  whole: { harness: Launch } | { process: Launch };
  /** Adds what the harness could not tell of a failure. */
  explain?(failure: CallResult): Promise<CallResult>;
}

/** Gives the syntax error if the source does not compile. */
export type Compile = (workspace: Workspace, source: string) => Promise<Compiled | CallResult>;

const millisecondsToReply = 200;

function wordOf(value: Call['arguments'][number]): string {
  if (typeof value === 'string') return `t${[...value].map((letter) => letter.codePointAt(0))}`;
  return `${Array.isArray(value) ? 'l' : 'n'}${value}`;
}

function resultOfReply({ reply, output }: Outcome): CallResult {
  const [kind, line, milliseconds, ...words] = reply.split(' ');
  return {
    kind: kind as CallResult['kind'],
    // A function that returns nothing may have printed its answer.
    text: words.join(' ') || (kind === 'returned' ? output.trim() : ''),
    line: Number(line),
    milliseconds: Number(milliseconds),
  };
}

export class CompiledRunner implements Runner {
  readonly #workspace: Workspace;
  readonly #compile: Compile;
  #compiled: Compiled | undefined;
  #harness: Child | undefined;
  #launch: Launch | undefined;

  constructor(workspace: Workspace, compile: Compile) {
    this.#workspace = workspace;
    this.#compile = compile;
  }

  async load(source: string): Promise<Program> {
    this.stop();
    const compiled = await this.#compile(this.#workspace, source);
    if ('kind' in compiled) return failedProgram(compiled);
    this.#compiled = compiled;
    return { functions: compiled.functions, readsInput: compiled.readsInput, canRecord: false };
  }

  run(batch: Batch): Promise<CallResult[]> {
    return runInOrder(batch, async (call) => {
      const compiled = this.#compiled;
      if (!compiled) throw new Error('No program is loaded.');
      const outcome = await this.#send(call, compiled);
      const result =
        outcome.end === 'replied'
          ? resultOfReply(outcome)
          : resultWithoutReply(outcome, !call.function);
      if (result.kind === 'returned' && outcome.end === 'replied') return result;
      if (!compiled.loadsAnew || outcome.end !== 'replied') this.stop();
      return result.kind === 'returned' ? result : (compiled.explain?.(result) ?? result);
    });
  }

  stop(): void {
    this.#harness?.stop();
    this.#harness = undefined;
  }

  async #send(call: Call, { functions, harness, loadsAnew, whole }: Compiled): Promise<Outcome> {
    const way = call.function ? { harness } : whole;
    if ('process' in way) {
      this.stop();
      this.#harness = new Child(this.#workspace, way.process);
      return this.#harness.finish(call.input, call.mostMilliseconds + millisecondsToLaunch);
    }
    if (way.harness !== this.#launch || (call.function && call.startsFresh && !loadsAnew))
      this.stop();
    if (!this.#harness) {
      this.#launch = way.harness;
      this.#harness = new Child(this.#workspace, way.harness);
      const started = await this.#harness.ask('', mostMillisecondsToStart);
      if (!started.reply.startsWith('ready')) return started;
    }
    const target = functions.find(({ name }) => name === call.function)?.target;
    const words = target
      ? [target, Number(call.startsFresh), ...call.arguments.map(wordOf)]
      : ['main', 1, wordOf(call.input)];
    return this.#harness.ask(`${words.join(' ')}\n`, call.mostMilliseconds + millisecondsToReply);
  }
}
