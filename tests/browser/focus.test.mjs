// Where the focus goes, and what a screen reader finds there.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, fileAddress, painted, untilState, useBrowser } from '../support/browser.mjs';

const open = useBrowser();

test('after Enter in the row, Tab goes on from the field', async () => {
  const page = await open(`${fileAddress}?step=0`);
  await page.getByRole('textbox', { name: 'Coins' }).fill('3 9 1 2');
  await page.keyboard.press('Enter');
  await painted(page);
  await page.keyboard.press('Tab');
  assert.ok(await button(page, 'Examples').evaluate((each) => each.matches(':focus')));
});

test('a question that comes back takes the focus from the disabled Play', async () => {
  const page = await open(`${fileAddress}?mode=predict&step=4`);
  await button(page, 'dp[1][1] = 5').focus();
  for (const key of ['ArrowLeft', 'ArrowRight']) {
    await page.keyboard.press(key);
    await painted(page);
  }
  assert.match(await page.locator('button:focus').textContent(), /^dp\[/);
});

test('the table for screen readers is up to date once playing ends', async () => {
  const page = await open(`${fileAddress}?coins=3,9,1,2&step=0&speed=2`);
  const cells = () => page.locator('td').allTextContents();
  await button(page, 'Play').click();
  await untilState(page, 'step', 11);
  const end = await open(`${fileAddress}?coins=3,9,1,2&step=end`);
  assert.deepEqual(await cells(), await end.locator('td').allTextContents());
});
