// Talks to `python3 -m coin_line`, as the command does.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { after, test as nodeTest } from 'node:test';
import { needing } from './compilers.mjs';

const options = needing('py');

/** Skipped where there is no Python. */
export const test = (name, body) => nodeTest(name, options, body);

/** One process for all the tests of a file. */
export function startPython() {
  if (options.skip) return {};
  const python = spawn('python3', ['-B', '-m', 'coin_line'], {
    cwd: new URL('../../web/check/python', import.meta.url),
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  after(() => python.stdin.end());
  const replies = createInterface({ input: python.stdout })[Symbol.asyncIterator]();

  async function ask(request) {
    python.stdin.write(`${JSON.stringify(request)}\n`);
    return JSON.parse((await replies.next()).value);
  }

  const load = (source) => ask({ load: source });

  function run(calls, mostMilliseconds = 60_000) {
    const usual = { function: '', arguments: [], input: '', startsFresh: false, records: false };
    const whole = calls.map((call) => ({ ...usual, mostMilliseconds: 30_000, ...call }));
    return ask({ run: { calls: whole, mostMilliseconds } });
  }

  /** Calls the first function that is no helper, or else runs the whole program. */
  async function result(source, call) {
    const { functions, failure } = await load(source);
    assert.equal(failure, undefined);
    const entry = functions.find(({ isHelper }) => !isHelper);
    return (await run([{ function: entry?.name ?? '', ...call }]))[0];
  }

  return { load, run, result };
}
