// Students' programs in Firefox and WebKit.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { otherBrowsers } from '../support/other-browsers.mjs';
import {
  evaluators,
  requestsTo,
  useWitness,
  waysOut,
  writeRunnerPage,
} from '../support/runner.mjs';
import { useSite } from '../support/site.mjs';

const site = await useSite();
const path = await writeRunnerPage('runner-in-other-browsers');
const endless = 'for (;;);';

for (const [name, launch] of Object.entries(otherBrowsers)) {
  test(`programs run in ${name}, are stopped in time, and reach no server`, async (context) => {
    const browser = await launch(context);
    const witness = await useWitness();
    const call = async (...values) =>
      (await browser.evaluate((it) => callEach(...it), values)).map(({ kind, text }) =>
        kind === 'returned' ? text : kind,
      );
    for (const address of [site.address + path, new URL(`../..${path}`, import.meta.url).href]) {
      await browser.goto(address);
      await browser.evaluate(() => load('javascript', 'function f(n) {\n  return n.a.b;\n}'));
      assert.equal((await browser.evaluate(() => callEach([1])))[0].line, 2);
      for (const entry of Object.entries(evaluators)) {
        const program = await browser.evaluate((it) => load(...it), entry);
        assert.equal(program.functions?.length, 1, JSON.stringify(program));
        assert.deepEqual(await call([requestsTo(witness.host)]), [`${waysOut.length}`]);
        await setTimeout(500);
        assert.equal(witness.connections, 0);
        assert.deepEqual(await call(['1 + 1', endless], 500), ['2', 'timedOut']);
      }
    }
  });
}
