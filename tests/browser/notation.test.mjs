// A course's notation, as a host page sets it and a student types in it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileAddress, stateOf, useBrowser } from '../support/browser.mjs';

const open = useBrowser();

test('a recurrence typed in a notation survives a reload and a change of notation', async () => {
  const page = await open(
    `${fileAddress}?mode=build&problem=matrix-chain&row=10,30,5,60&index-from=1&notation=m[i,j]&code=pseudo&tab=code`,
  );
  const field = page.getByRole('textbox', { name: 'Recurrence', exact: true });
  const typed = 'min(m[i,k] + m[k+1,j] + p[i-1]*p[k]*p[j] for k in range(i, j))';
  await field.fill(typed);
  await page.getByText('return m[1, n]').waitFor();
  await page.waitForFunction(() => location.search.includes('recurrence='));
  await page.reload();
  assert.equal(await field.inputValue(), typed);

  await page.evaluate(() => document.querySelector('coin-line').setAttribute('notation', 'V(l,r)'));
  await page.getByText('return V(1, n)').waitFor();
  assert.equal(
    await field.inputValue(),
    'min(V(l,k) + V(k+1,r) + p[l-1]*p[k]*p[r] for k in range(l, r))',
  );
  assert.equal((await stateOf(page)).error, null);
});
