// Runs a student's program in the page, in a sandbox that is replaced when the program wrecks it.
import javaScriptWorker from 'worker:./workers/javascript.ts';
import { loadPack, PackError } from '../packed/packs.ts';
import { mostReplied, type Reply, type Request } from './messages.ts';
import {
  type Batch,
  type CallResult,
  failedProgram,
  type Program,
  type Runner,
  resultOf,
} from './protocol.ts';
import { readProgram, readResult } from './replies.ts';
import { RunnerError } from './runner-error.ts';
import { Sandbox } from './sandbox.ts';

export { RunnerError } from './runner-error.ts';

export type Language = 'python' | 'javascript' | 'typescript';
export type Stage = 'downloading' | 'starting';

const mostMillisecondsToLoad = 3000;

/** The replies to a request, and what stands for the next if it never came. */
interface Answer<T> {
  values: T[];
  failure?: CallResult;
}

/** `limits` holds the time allowed for each reply. */
function collect<T>(
  sandbox: Sandbox,
  request: Request,
  limits: number[],
  read: (json: string) => Reply<T> | undefined,
): Promise<Answer<T>> {
  return new Promise((resolve) => {
    const values: T[] = [];
    let replied = 0;
    const fail = (kind: CallResult['kind'], text?: string): undefined => {
      sandbox.close();
      resolve({ values, failure: resultOf(kind, text) });
    };
    sandbox.ask(request, limits[0] ?? 0, (heard) => {
      if (heard === 'silent') return fail('timedOut');
      if (heard === 'crashed') return fail('outOfMemory');
      const json = typeof heard.data === 'string' ? heard.data : '';
      replied += json.length;
      if (replied > mostReplied) return fail('tooMuchOutput');
      const reply = read(json);
      if (!reply) return fail('raised', 'Error: the program changed the code that runs it');
      values.push(reply.value);
      if (reply.isBroken) sandbox.close();
      const next = reply.isLast || reply.isBroken ? undefined : limits[values.length];
      if (next === undefined) resolve({ values });
      return next;
    });
  });
}

class PageRunner implements Runner {
  private sandbox: Sandbox | undefined;
  private source = '';
  private rejectPending: ((reason: Error) => void) | undefined;
  /** Python interrupts itself, which gives the line and saves a restart, so it gets time to. */
  private readonly grace: number;

  constructor(
    private readonly language: Language,
    private readonly onProgress: (stage: Stage) => void,
  ) {
    this.grace = language === 'python' ? 2000 : 200;
  }

  load(source: string): Promise<Program> {
    // Only Python is slow enough to start that its worker is worth keeping.
    if (this.language !== 'python') this.stop();
    this.source = source;
    return this.untilStopped(async (guard) =>
      this.loadInto(await this.open(guard, this.onProgress)),
    );
  }

  run(batch: Batch): Promise<CallResult[]> {
    return this.untilStopped(async (guard) => {
      if (batch.calls.length === 0) return [];
      const isLoaded = this.sandbox?.isClosed === false;
      const sandbox = await this.open(guard);
      const failure = isLoaded ? undefined : (await guard(this.loadInto(sandbox))).failure;
      if (failure) return [failure];
      const limits = batch.calls.map((call) => call.mostMilliseconds + this.grace);
      const { values, failure: last } = await collect(sandbox, batch, limits, readResult);
      if (last?.kind === 'timedOut') last.milliseconds = limits[values.length] ?? 0;
      return last ? [...values, last] : values;
    });
  }

  stop(): void {
    this.sandbox?.close();
    this.rejectPending?.(new DOMException('The run was stopped.', 'AbortError'));
    this.rejectPending = undefined;
  }

  /** In place of any work that is pending. `guard` lets `work` go no further once it is stopped. */
  private async untilStopped<T>(work: (guard: Guard) => Promise<T>): Promise<T> {
    if (this.rejectPending) this.stop();
    const stopped = new Promise<never>((_, reject) => {
      this.rejectPending = reject;
    });
    const own = this.rejectPending;
    const guard: Guard = (promise) => Promise.race([stopped, promise]);
    try {
      return await guard(work(guard));
    } catch (error) {
      if (this.rejectPending === own) this.sandbox?.close();
      throw error instanceof PackError ? new RunnerError(error.reason, error.file) : error;
    } finally {
      if (this.rejectPending === own) this.rejectPending = undefined;
    }
  }

  private async open(guard: Guard, onProgress?: (stage: Stage) => void): Promise<Sandbox> {
    if (this.sandbox?.isClosed === false) return guard(this.sandbox);
    const isPacked = this.language !== 'javascript';
    if (isPacked) onProgress?.('downloading');
    const script = await guard(isPacked ? loadPack(this.language) : javaScriptWorker);
    const sandbox = new Sandbox();
    this.sandbox = sandbox;
    const started = sandbox.start(script);
    onProgress?.('starting');
    await guard(started);
    return sandbox;
  }

  private async loadInto(sandbox: Sandbox): Promise<Program> {
    const limit = mostMillisecondsToLoad + 2 * this.grace;
    const { values, failure } = await collect(sandbox, this.source, [limit], readProgram);
    return failure ? failedProgram(failure) : (values[0] as Program);
  }
}

type Guard = <T>(value: T | Promise<T>) => Promise<T>;

/**
 * Its promises reject with a `RunnerError`, or with an "AbortError" when it is stopped. Only `load`
 * reports progress, and only if it has to start a worker.
 */
export function createRunner(language: Language, onProgress: (stage: Stage) => void): Runner {
  return new PageRunner(language, onProgress);
}
