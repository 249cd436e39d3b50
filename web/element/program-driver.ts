// Answers a lesson's requests to load and call a student's program, one at a time.
import type { Lesson, ProgramRequest, RunnerReply } from 'wasm:lesson';
import { createRunner, RunnerError } from '../check/page-runner.ts';
import type { Runner } from '../check/protocol.ts';

/** The lesson's stage, as far as the driver needs it. */
interface Requester {
  attempt<Value>(work: (lesson: Lesson) => Value): Value | undefined;
  replyToProgramRequest(number: number, reply: RunnerReply): void;
}

/** Kept between runs, because Python is slow to start. */
interface Running {
  runner: Runner;
  language: ProgramRequest['language'];
  loadedSource?: string;
}

async function replyTo({ source, batch }: ProgramRequest, running: Running): Promise<RunnerReply> {
  if (!batch || running.loadedSource !== source) {
    const program = await running.runner.load(source);
    running.loadedSource = source;
    if (!batch) return { kind: 'loaded', program };
  }
  const start = performance.now();
  const results = await running.runner.run(batch);
  return { kind: 'ran', results, milliseconds: performance.now() - start };
}

function failureOf(error: unknown): RunnerReply {
  const { reason, file } =
    error instanceof RunnerError ? error : ({ reason: 'failed', file: '' } as const);
  return { kind: 'failed', reason, file };
}

export class ProgramDriver {
  readonly #stage: Requester;
  #running: Running | undefined;
  #request: ProgramRequest | undefined;

  constructor(stage: Requester) {
    this.#stage = stage;
  }

  /** Call it after each change of the lesson. */
  follow(awaitsProgram: boolean): void {
    if (awaitsProgram && !this.#request) this.#serve();
    if (!awaitsProgram && this.#request) this.stop();
  }

  stop(): void {
    this.#running?.runner.stop();
    this.#running = this.#request = undefined;
  }

  async #serve(): Promise<void> {
    const request = this.#stage.attempt((lesson) => lesson.programRequest());
    if (!request) return;
    const running = this.#runningIn(request.language);
    this.#request = request;
    const reply = await replyTo(request, running).catch(failureOf);
    if (request !== this.#request) return;
    this.#request = undefined;
    if (reply.kind === 'failed') this.stop();
    this.#reply(request, reply);
  }

  #runningIn(language: Running['language']): Running {
    if (this.#running?.language === language) return this.#running;
    this.stop();
    // Progress may come while the lesson is still telling of the press of Run.
    const runner = createRunner(language, (stage) =>
      queueMicrotask(
        () => this.#request && this.#reply(this.#request, { kind: 'progress', stage }),
      ),
    );
    this.#running = { runner, language };
    return this.#running;
  }

  #reply({ number }: ProgramRequest, reply: RunnerReply): void {
    this.#stage.replyToProgramRequest(number, reply);
  }
}
