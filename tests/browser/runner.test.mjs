// The page's runner of programs: its limits, its isolation and what it needs of a host.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { useBrowser } from '../support/browser.mjs';
import {
  evaluators,
  requestsTo,
  useWitness,
  waysOut,
  writeRunnerPage,
} from '../support/runner.mjs';
import { useSite } from '../support/site.mjs';

const open = useBrowser();
const site = await useSite();
const path = await writeRunnerPage('runner');
const fromFile = (it) => new URL(`../..${it}`, import.meta.url).href;

async function openRunner(address = fromFile(path)) {
  const page = await open(address, { isHost: true, expectsErrors: true });
  const results = (...values) => page.evaluate((it) => callEach(...it), values);
  return {
    page,
    results,
    load: (...values) => page.evaluate((it) => load(...it), values),
    stages: () => page.evaluate(() => stages.splice(0)),
    /** The text of each call that returned, and the kind of one that did not. */
    call: async (...values) =>
      (await results(...values)).map(({ kind, text }) => (kind === 'returned' ? text : kind)),
  };
}

const python = `def down(n):
    return max(down(k) for k in [n + 1])
def f(n):
    while n == 1: pass
    if n == 2: sum(range(10 ** 14))
    if n == 3: return len([bytes(10 ** 8) for _ in range(12)])
    if n == 4: return down(0)
    while n == 5: print('a' * 1000)
    return n * 2`;

test('Python runs from file://, and goes on after each limit', async () => {
  const { load, call, results, stages } = await openRunner();
  assert.equal((await load('python', 'def f(n):\n    return (')).failure.kind, 'syntaxError');
  assert.deepEqual(await stages(), ['downloading', 'starting']);
  assert.equal((await load('python', python)).failure, undefined);
  assert.deepEqual(await stages(), []);

  const [{ kind, line }] = await results([1], 200);
  assert.deepEqual([kind, line], ['timedOut', 4]);
  assert.deepEqual(await call([10, 5, 10]), ['20', 'tooMuchOutput']);
  assert.deepEqual(await call([10, 2, 10], 500), ['20', 'timedOut']);
  assert.deepEqual(await call([10, 3, 10]), ['20', 'outOfMemory']);
  assert.deepEqual(await call([10, 4, 10]), ['20', 'tooDeep']);
  assert.deepEqual(await call([10, 11]), ['20', '22']);
});

test('JavaScript keeps the results before an endless loop, and goes on after it', async () => {
  const { load, call } = await openRunner();
  await load('javascript', 'function f(n) { while (n === 1); return n === 2 ? f(n) + 1 : n * 2; }');
  assert.deepEqual(await call([10, 11, 1, 12], 500), ['20', '22', 'timedOut']);
  assert.deepEqual(await call([10, 2]), ['20', 'tooDeep']);
  assert.equal((await load('javascript', 'for (;;);')).failure.kind, 'timedOut');
});

test('JavaScript that fills the memory is stopped at its line', async () => {
  const { load, call, results } = await openRunner();
  await load(
    'javascript',
    `function f(n) {
      for (const all = []; n === 1; ) all.push(n);
      for (const all = []; n === 2; ) all.push(new Array(1e6).fill(0));
      return n;
    }`,
  );
  for (const value of [1, 2]) {
    const [{ kind, line }] = await results([value]);
    assert.deepEqual([kind, line], ['outOfMemory', value + 1]);
  }
  assert.deepEqual(await call([3]), ['3']);
});

test('TypeScript runs from its pack', async () => {
  const { load, call } = await openRunner(site.address + path);
  await load('typescript', 'export const f = (n: number): number => n * 2;');
  assert.deepEqual(await call([4]), ['8']);
});

test('stop() ends a download, a start and a call, and leaves no frame or worker', async () => {
  const { page, load, call } = await openRunner();
  const outcomes = await page.evaluate(async () => {
    const outcomes = [];
    for (const stageToStop of ['downloading', 'starting']) {
      const own = checking.createRunner('typescript', (it) => it === stageToStop && own.stop());
      outcomes.push(await own.load('').catch(({ name }) => name));
    }
    await load('javascript', 'function f(n) { for (;;); }');
    setTimeout(() => runner.stop(), 100);
    return [...outcomes, await callEach([1]).catch(({ name }) => name)];
  });
  assert.deepEqual(outcomes, ['AbortError', 'AbortError', 'AbortError']);
  assert.equal(await page.locator('iframe').count(), 0);
  while (page.workers().length > 0) await setTimeout(50);
  await load('javascript', 'const f = (n) => n;');
  assert.deepEqual(await call([4]), ['4']);
});

test('a reply that a program has changed does not reach the judge', async () => {
  const { load, call } = await openRunner();
  for (const [reply, kind] of [
    ['text.replace(/"line":0/, \'"line":"a"\')', 'raised'],
    ['({})', 'raised'],
    ['"a".repeat(5e7)', 'tooMuchOutput'],
  ]) {
    await load(
      'javascript',
      `function f(n) {
        const { stringify } = JSON;
        JSON.stringify = (value) => ((text) => ${reply})(stringify(value));
        return n;
      }`,
    );
    assert.deepEqual(await call([1]), [kind]);
  }
});

test('an ordinary worker reaches a server in every way that the programs below try', async () => {
  const witness = await useWitness();
  const { page } = await openRunner(site.address + path);
  await page.evaluate((code) => {
    window.worker = new Worker(URL.createObjectURL(new Blob([code])));
  }, requestsTo(witness.host));
  for (let tries = 200; tries > 0 && witness.paths.size < waysOut.length; tries--) {
    await setTimeout(50);
  }
  assert.deepEqual([...witness.paths].sort(), waysOut);
});

for (const [language, source] of Object.entries(evaluators)) {
  test(`${language} reaches neither a server, nor the page, nor its storage`, async () => {
    const witness = await useWitness();
    const { page, load, call } = await openRunner(site.address + path);
    await page.evaluate(() => {
      window.heard = [];
      const note = ({ data }) => heard.push(data);
      window.channel = Object.assign(new BroadcastChannel('page'), { onmessage: note });
      addEventListener('message', note);
    });
    await load(language, source);
    const attempts = {
      [requestsTo(witness.host)]: `${waysOut.length}`,
      'try { indexedDB.open("page"); 1 } catch ({ name }) { +(name !== "SecurityError") }': '0',
      '["parent", "document", "localStorage"].filter((it) => it in self).length': '0',
      'try { new BroadcastChannel("page").postMessage(1); postMessage(1) } catch {} 0': '0',
    };
    assert.deepEqual(await call(Object.keys(attempts)), Object.values(attempts));
    await setTimeout(1000);
    assert.equal(witness.connections, 0);
    assert.deepEqual(await page.evaluate(() => heard), []);
  });
}

test('a missing pack is named, and JavaScript needs none', async () => {
  const bare = await writeRunnerPage('runner-without-packs', { hasPacks: false });
  for (const address of [fromFile(bare), site.address + bare]) {
    const { load } = await openRunner(address);
    const { reason, file } = await load('python', '');
    assert.deepEqual([reason, file], ['missingPack', 'packs/python.js']);
    assert.equal((await load('javascript', 'const f = (n) => n;')).functions.length, 1);
  }
});

const hash = "'sha256-RvDctRnO6xftzY7qjfedaZ6nto9r0YEJgkOUdeziL7g='";
const policy = `default-src 'none'; script-src 'self' 'unsafe-eval' ${hash}; worker-src data:`;
const openUnder = (it) =>
  openRunner(
    site.page('<script nonce="a" src="/build/runner/runner.js"></script>', {
      'content-security-policy': it,
    }),
  );

test('Python runs under the smallest policy', async () => {
  const { load, call } = await openUnder(policy);
  await load('python', python);
  assert.deepEqual(await call([10]), ['20']);
});

for (const [part, replacement] of [
  ["'self'", "'nonce-a'"],
  ["'unsafe-eval'", "'wasm-unsafe-eval'"],
  [hash, ''],
  ['worker-src data:', ''],
]) {
  test(`a policy without ${part} is named as the cause`, async () => {
    const { load } = await openUnder(policy.replace(part, replacement));
    assert.equal((await load('typescript', '')).reason, 'blocked');
  });
}
