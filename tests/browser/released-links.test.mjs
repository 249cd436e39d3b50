// Links that were recorded from a release give the same state in every later one.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileAddress, useBrowser } from '../support/browser.mjs';

const open = useBrowser();
const cases = JSON.parse(readFileSync(new URL('cases/released-links.json', import.meta.url)));

test('every released link gives its recorded state', async () => {
  const page = await open(fileAddress, { viewport: { width: 400, height: 300 } });
  assert.ok(cases.length > 90);
  for (const { link, state } of cases) {
    await page.goto(`${fileAddress}?${link}`);
    const now = await page
      .locator('coin-line')
      .evaluate((each) => each.ready.then(() => each.state));
    const recorded = Object.fromEntries(Object.keys(state).map((name) => [name, now[name]]));
    assert.deepEqual(recorded, state, link);
  }
});
