// A worker's side of the exchange with the page, for any language.

import { mostReplied, type Reply, type Request } from '../messages.ts';
import {
  type Batch,
  type CallResult,
  failedProgram,
  mostOutput,
  type Program,
  resultOf,
} from '../protocol.ts';

export interface Harness {
  load(source: string): Program;
  run(batch: Batch): CallResult[];
}

/** sandbox.ts runs the worker's script with this in scope. */
declare const port: MessagePort;

function answer(harness: Harness, request: Request, explain: (error: unknown) => CallResult) {
  let replied = 0;
  const reply = (value: Program | CallResult, isLast: boolean, isBroken = false) => {
    const json = JSON.stringify({ value, isLast, isBroken } satisfies Reply<unknown>);
    replied += json.length;
    port.postMessage(json);
  };
  try {
    if (typeof request === 'string') return reply(harness.load(request), true);
    const end = performance.now() + request.mostMilliseconds;
    // One at a time, so that the page knows which call never ended.
    for (const [index, call] of request.calls.entries()) {
      const [outcome] = harness.run({ ...request, calls: [call] }) as [CallResult];
      if (outcome.text.length > mostOutput) return reply(resultOf('tooMuchOutput'), true);
      const isSpent = performance.now() >= end || replied > mostReplied / 2;
      const isLast = isSpent || outcome.kind !== 'returned' || index === request.calls.length - 1;
      reply(outcome, isLast, outcome.kind === 'outOfMemory');
      if (isLast) return;
    }
  } catch (error) {
    const failure = explain(error);
    reply(typeof request === 'string' ? failedProgram(failure) : failure, true, true);
  }
}

/** `explain` is for an error that brings down the harness itself. */
export async function servePage(
  start: () => Harness | Promise<Harness>,
  explain: (error: unknown) => CallResult,
): Promise<void> {
  try {
    const harness = await start();
    port.onmessage = ({ data }) => answer(harness, data, explain);
    port.postMessage('ready');
  } catch (error) {
    port.postMessage(`${error}`);
  }
}
