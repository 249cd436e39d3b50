// A process that is sent requests, and is held to a time and an amount of output for each.
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { mostOutput } from '../../check/protocol.ts';
import { inWords } from '../system-error.ts';
import type { Launch, Workspace } from './workspace.ts';

/** Starts a harness's reply, which ends with its line. What comes before it, the program printed. */
export const replyMark = '\x1ecoin-line ';

const mostErrorsKept = 64_000;

export interface Outcome {
  end: 'replied' | 'exited' | 'timedOut' | 'tooMuchOutput';
  reply: string;
  output: string;
  errors: string;
  /** Once it has exited: its status, or the signal that ended it. */
  status: number | string | undefined;
  milliseconds: number;
}

export class Child {
  readonly #workspace: Workspace;
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #mark: string;
  #output = '';
  #errors = '';
  #status: Outcome['status'];
  #failure: unknown;
  #onChange = () => {};

  constructor(workspace: Workspace, launch: Launch, mark = replyMark) {
    this.#workspace = workspace;
    this.#mark = mark;
    this.#process = workspace.start(launch);
    this.#process.on('error', (error) => {
      this.#failure = inWords(error, `start ${launch.command[0]}`);
      this.#onChange();
    });
    this.#process.on('close', (code, signal) => {
      this.#status = signal ?? code ?? 0;
      this.#onChange();
    });
    // A program need not read all of its input.
    this.#process.stdin.on('error', () => {});
    this.#process.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.#output += text;
      this.#onChange();
    });
    this.#process.stderr.setEncoding('utf8').on('data', (text: string) => {
      if (this.#errors.length < mostErrorsKept) this.#errors += text;
    });
  }

  /** Unless it replies, the process is over afterwards. */
  ask(request: string, mostMilliseconds: number): Promise<Outcome> {
    this.#process.stdin.write(request);
    return this.#wait(mostMilliseconds);
  }

  /** Gives it all of its input, and lets it run to its end. */
  finish(input: string, mostMilliseconds: number): Promise<Outcome> {
    this.#process.stdin.end(input);
    return this.#wait(mostMilliseconds).finally(() => this.stop());
  }

  stop(): void {
    this.#workspace.end(this.#process);
    for (const stream of this.#process.stdio) stream?.destroy();
  }

  #wait(mostMilliseconds: number): Promise<Outcome> {
    const start = performance.now();
    return new Promise((resolve, reject) => {
      const settle = (end: Outcome['end'], output = this.#output, reply = '') => {
        clearTimeout(timer);
        this.#onChange = () => {};
        if (end !== 'replied') this.stop();
        const milliseconds = performance.now() - start;
        resolve({ end, reply, output, errors: this.#errors, status: this.#status, milliseconds });
        this.#output = this.#errors = '';
      };
      const timer = setTimeout(() => settle('timedOut'), mostMilliseconds);
      this.#onChange = () => {
        const text = this.#output;
        const mark = text.indexOf(this.#mark);
        const end = mark < 0 ? -1 : text.indexOf('\n', mark);
        if (this.#failure) reject(this.#failure);
        if ((mark < 0 ? text.length : mark) > mostOutput) settle('tooMuchOutput');
        else if (end >= 0)
          settle('replied', text.slice(0, mark), text.slice(mark + this.#mark.length, end));
        else if (this.#failure || this.#status !== undefined) settle('exited');
      };
      this.#onChange();
    });
  }
}

/** Runs a compiler or another tool to its end. */
export async function runTool(workspace: Workspace, command: string[]) {
  // Its messages are read by their English words.
  const tool = new Child(workspace, {
    command,
    environment: { LC_ALL: 'C.UTF-8', LANGUAGE: 'en' },
  });
  const { end, status, output, errors } = await tool.finish('', 120_000);
  if (end === 'timedOut') throw new Error(`${command[0]} did not finish in two minutes.`);
  return { succeeded: status === 0, messages: output + errors };
}
