import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solve } from 'coin-line';
import {
  button,
  countFrames,
  fileAddress,
  framesDrawnIn,
  light,
  pixelsOf,
  stateOf,
  useBrowser,
} from '../support/browser.mjs';

const open = useBrowser();
const halfLead = '#6ea4a1';

test('a million coins are a heat map that comes to rest, with the result beside it', async () => {
  const page = await open(`${fileAddress}?random=1000000&step=end`, { prepare: countFrames });
  const { steps, verdict, error } = await stateOf(page);
  assert.deepEqual([steps, verdict, error], [500_000_500_001, true, null]);
  assert.ok((await pixelsOf(page, halfLead)).count > 500);
  while ((await framesDrawnIn(page, 300)) > 0);
  await page.getByRole('slider').fill('250000000000');
  assert.equal((await stateOf(page)).step, 250_000_000_000);
});

test('a map that is still empty can be seen, wide or narrow', async () => {
  for (const viewport of [
    { width: 1280, height: 720 },
    { width: 390, height: 720 },
  ]) {
    const page = await open(`${fileAddress}?random=1000000`, { viewport });
    assert.equal((await stateOf(page)).step, 0);
    assert.ok((await pixelsOf(page, light.cell)).count > 5000);
    assert.ok((await pixelsOf(page, light.strong)).count > 1000);
  }
});

test('going to a cell of a pasted valley shows its exact arithmetic from near', async () => {
  const coins = Array.from({ length: 60_000 }, (_, k) => Math.abs(3 * k - 100_000));
  const page = await open(`${fileAddress}?step=0`);
  await page.getByRole('textbox', { name: 'Coins' }).fill(coins.join(' '));
  await page.getByRole('textbox', { name: 'Go to i, j' }).fill('1234, 56789');
  await button(page, 'Go').click();
  const { cell, value } = await stateOf(page);
  assert.deepEqual([cell, value], [{ i: 1234, j: 56_789 }, solve(coins.slice(1234, 56_790)).gap]);
  for (const colour of [light.leftTint, light.rightTint, light.strong])
    assert.ok((await pixelsOf(page, colour)).count > 1000);
});

test('another method on a long row offers the map', async () => {
  const page = await open(`${fileAddress}?random=5000&method=linear`);
  const { value } = await stateOf(page);
  await button(page, 'Show it as a map').click();
  const after = await stateOf(page);
  assert.deepEqual([after.method, after.value, after.error], ['gap', value, null]);
});

test('a long row that is pasted or given as an attribute is read, and stays out of the field', async () => {
  const page = await open(`${fileAddress}?step=0`, { permissions: ['clipboard-write'] });
  const row = page.getByRole('textbox', { name: 'Coins' });
  const paste = async (text) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await row.selectText();
    await page.keyboard.press('ControlOrMeta+V');
  };
  const long = '7, '.repeat(30_000);
  await paste(`${long}7`);
  assert.deepEqual([(await stateOf(page)).count, await row.inputValue()], [30_001, '']);
  await paste(`${long}x`);
  assert.equal(await row.inputValue(), `${long}x`);
  await page
    .locator('coin-line')
    .evaluate((each, coins) => each.setAttribute('coins', coins), `${long}7, 7`);
  assert.deepEqual([(await stateOf(page)).count, await row.inputValue()], [30_002, '']);
});
