// My code, as a student uses it: from the paste to the verdict.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import {
  button,
  clipboard,
  fileAddress,
  painted,
  paste,
  pixelsOf,
  stateOf,
  untilState,
  useBrowser,
} from '../support/browser.mjs';
import {
  checkLink,
  greedyJavaScript,
  java,
  losesTies,
  rightTable,
  wrongFillOrder,
} from '../support/programs.mjs';
import { useSite } from '../support/site.mjs';

const open = useBrowser();
const site = await useSite();

const dangerTint = '#fdecea';
const box = (page) => page.getByRole('textbox', { name: 'Your program' });

async function verdictOf(page) {
  await page.waitForFunction(() => document.querySelector('coin-line').state.check, null, {
    timeout: 90_000,
  });
  return (await stateOf(page)).check;
}

async function run(page, source) {
  if (source !== undefined) await box(page).fill(source);
  await button(page, 'Run').click();
  return verdictOf(page);
}

const untilText = (page, pattern) =>
  page.waitForFunction(
    (text) => text.test(document.querySelector('coin-line').state.text),
    pattern,
  );

test('a Python table is judged offline, shown at its first wrong cell, and mended', async () => {
  const page = await open(`${fileAddress}?step=0`, { ...clipboard, offline: true });
  await button(page, 'My code mode').click();
  await paste(page, wrongFillOrder);
  await box(page).waitFor();
  await painted(page);
  assert.equal(await box(page).inputValue(), wrongFillOrder);

  const { counterexample, ...check } = await run(page);
  assert.deepEqual([check.status, check.answers, check.line], ['wrong', 'tie-wins', 8]);
  assert.notEqual(check.expected, check.got);
  assert.equal(counterexample.length, 3);
  const state = await stateOf(page);
  assert.deepEqual([state.row, state.cell], [counterexample, check.cell]);
  assert.match(state.text, /should be/);
  assert.ok((await pixelsOf(page, dangerTint)).count > 1000);
  assert.ok(await page.locator('.program .lit.wrong').isVisible());
  await page.evaluate(axe.source);
  assert.deepEqual((await page.evaluate(() => window.axe.run())).violations, []);

  await button(page, 'Undo').click();
  await untilState(page, 'row', [1, 5, 2]);
  assert.equal((await stateOf(page)).check.status, 'wrong');

  await box(page).fill(rightTable);
  assert.equal((await stateOf(page)).check, null);
  await box(page).press('Control+Enter');
  assert.equal((await verdictOf(page)).status, 'right');
  assert.equal((await pixelsOf(page, dangerTint)).count, 0);
  await page.getByRole('textbox', { name: 'Coins' }).fill('3 9 1 2');
  await untilState(page, 'step', 11);
  await button(page, 'Previous step').click();
  await untilText(page, /line 8/i);
});

test('Python: the question, the entry, errors and an endless loop', async () => {
  const page = await open(fileAddress + checkLink(losesTies));
  const tie = await run(page);
  assert.deepEqual([tie.status, tie.expected, tie.got, tie.cell], ['wrong', true, false, null]);
  await page
    .getByRole('combobox', { name: 'What the program answers' })
    .selectOption('A strict win');
  const strict = await verdictOf(page);
  assert.deepEqual([strict.status, strict.answers], ['right', 'strict']);

  await box(page).fill('def mine(a):\n    return max(a)\n\ndef yours(a):\n    return a[3]\n');
  await button(page, 'Run').click();
  await untilText(page, /Which function/);
  await page.getByRole('combobox', { name: 'Function to call' }).selectOption('yours');
  const raised = await verdictOf(page);
  assert.deepEqual([raised.status, raised.line, raised.counterexample.length], ['error', 5, 1]);

  const short = await run(page, rightTable.replace('i + 1, n)', 'i + 1, n - 1)'));
  assert.deepEqual([short.status, short.line, short.cell], ['wrong', 10, { i: 0, j: 2 }]);
  const printing = await run(page, rightTable.replace(/return (.*)/, 'print($1)'));
  assert.deepEqual([printing.status, printing.got], ['wrong', 'None']);

  const broken = await run(page, 'def f(a):\n    x = 1\n    return (x +\n');
  assert.deepEqual([broken.status, broken.line], ['error', 3]);
  assert.equal((await run(page, 'def f(a):\n    while True:\n        pass\n')).status, 'timeout');
});

test('a program from a link waits for Run, and Stop ends it', async () => {
  const page = await open(fileAddress + checkLink('function f(a) { for (;;); }', { autoplay: '' }));
  assert.match((await stateOf(page)).text, /^Press Run/);
  assert.equal(page.frames().length, 1);
  await button(page, 'Run').click();
  await button(page, 'Stop').click();
  await untilText(page, /^Stopped/);
  assert.equal(await page.locator('iframe').count(), 0);
  const greedy = await run(page, greedyJavaScript);
  assert.deepEqual([greedy.status, greedy.cell], ['wrong', null]);
});

test('another problem is judged by its own answers', async () => {
  const source = 'const longest = (s: string): number => (s.length > 1 ? 2 : 1);';
  const page = await open(fileAddress + checkLink(source, { problem: 'palindrome' }));
  const { counterexample, ...check } = await run(page);
  assert.deepEqual(
    [check.status, check.answers, check.expected, check.got],
    ['wrong', 'value', 1, 2],
  );
  assert.match(counterexample, /^(.)(?!\1).$/);
});

test('a long program survives a change of mode, a reload and a saved page', async () => {
  const source = `${rightTable}# </coin-line><script>"&amp; ${'é'.repeat(2500)}`;
  const page = await open(`${fileAddress}?mode=check`);
  await box(page).fill(source);
  await button(page, 'Watch mode').click();
  await untilState(page, 'mode', 'watch');
  await page.reload();
  await button(page, 'My code mode').click();
  assert.equal(await box(page).inputValue(), source);
  assert.doesNotMatch(page.url(), /source/);

  await button(page, 'Share').click();
  await page.getByText('The program is too long for a link').waitFor();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download this lesson as one HTML file').click(),
  ]);
  const saved = await open(site.page(readFileSync(await download.path(), 'utf8')), {
    expectsErrors: true,
  });
  assert.equal(await box(saved).inputValue(), source);
  await button(saved, 'Run').click();
  await saved.getByRole('alert').getByText('packs/python.js').waitFor();
});

test('Java gets the command, and its printed table is marked', async () => {
  const page = await open(fileAddress + checkLink(java), clipboard);
  await button(page, 'Copy').click();
  await button(page, 'Copied').waitFor();
  assert.equal(
    (await page.evaluate(() => navigator.clipboard.readText())).trim(),
    'coin-line check Solution.java',
  );
  const printed = page.getByRole('textbox', { name: 'The table that it printed' });
  await printed.fill('[[3, 6, -5, 7], [0, 9, 8, 6], [0, 0, 1, 1], [0, 0, 0, 2]]');
  await button(page, 'Use the row [3, 9, 1, 2]').click();
  const check = await verdictOf(page);
  assert.deepEqual([check.status, check.cell, check.expected], ['wrong', { i: 1, j: 3 }, 8]);
});
