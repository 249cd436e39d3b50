// Runs Python or JavaScript through the page's own harness, in a process that speaks JSON lines:
// {"load": source} gives a Program, and {"run": batch} its results.
import {
  type Batch,
  type Call,
  type CallResult,
  failedProgram,
  type Program,
  type Runner,
} from '../../check/protocol.ts';
import { mostMillisecondsToStart, resultWithoutReply, runInOrder } from './calls.ts';
import { Child } from './child.ts';
import type { Launch, Workspace } from './workspace.ts';

/** A harness that stops a call by itself can tell the line, so it gets the time to do so. */
const millisecondsToReply = 500;

export class ScriptRunner implements Runner {
  readonly #start: () => Child;
  #source = '';
  #child: Child | undefined;

  constructor(workspace: Workspace, launch: Launch, replyMark: string) {
    this.#start = () => new Child(workspace, launch, replyMark);
  }

  async load(source: string): Promise<Program> {
    this.stop();
    this.#source = source;
    const child = this.#start();
    // An empty program tells a harness that cannot start from a program that crashes it.
    const started = await child.ask('{"load":""}\n', mostMillisecondsToStart);
    if (started.end !== 'replied')
      throw new Error(`Cannot start the interpreter: ${resultWithoutReply(started, false).text}`);
    const outcome = await child.ask(
      `${JSON.stringify({ load: source })}\n`,
      mostMillisecondsToStart,
    );
    if (outcome.end !== 'replied') return failedProgram(resultWithoutReply(outcome, false));
    this.#child = child;
    return JSON.parse(outcome.reply);
  }

  run(batch: Batch): Promise<CallResult[]> {
    return runInOrder(batch, (call) => this.#call(call));
  }

  stop(): void {
    this.#child?.stop();
    this.#child = undefined;
  }

  /** One at a time, so that a crash or an overrun is charged to the call that caused it. */
  async #call(call: Call): Promise<CallResult> {
    const failure = this.#child ? undefined : (await this.load(this.#source)).failure;
    if (!this.#child) return failure as CallResult;
    const { mostMilliseconds } = call;
    const request = JSON.stringify({ run: { calls: [call], mostMilliseconds } });
    const outcome = await this.#child.ask(`${request}\n`, mostMilliseconds + millisecondsToReply);
    if (outcome.end === 'replied') return JSON.parse(outcome.reply)[0];
    this.stop();
    return resultWithoutReply(outcome, false);
  }
}
