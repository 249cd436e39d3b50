import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import {
  button,
  clipboard,
  fileAddress,
  painted,
  stateOf,
  useBrowser,
} from '../support/browser.mjs';
import { coinLine } from '../support/command.mjs';
import { answersOn, questionsOn } from '../support/homework.mjs';
import { useSite } from '../support/site.mjs';
import {
  answerCell,
  giveName,
  handIn,
  nameField,
  pickCells,
  press,
  quizOf,
  typeValue,
} from '../support/student.mjs';

const open = useBrowser();
const site = await useSite();
const assignment = '?assignment=Week+3&random=4';
const served = `${site.address}/dist/coin-line.html${assignment}`;
const embed = (attributes = '') =>
  site.page(`<script src="/dist/coin-line.js"></script>
    <coin-line assignment="Week 3" random="4" ${attributes}></coin-line>`);

async function ready(page) {
  await button(page, 'Help').waitFor();
  await painted(page);
  return page;
}

const openWork = async (address, options) =>
  ready(await open(address, { isHost: true, ...options }));

async function visit(page, address) {
  await (address ? page.goto(address) : page.reload());
  return ready(page);
}

const newTab = async (page, address) => visit(await page.context().newPage(), address);
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** One cell right, and a miss in the second. */
async function begin(page) {
  await giveName(page, 's1001');
  await press(page, 'Start');
  await answerCell(page);
  await pickCells(page);
  await typeValue(page, 1);
}
const begun = { right: 1, asked: 2 };

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

test('homework is done by keyboard, handed in, read by the lecturer and marked', async () => {
  const page = await openWork(fileAddress + assignment, clipboard);
  await assertAccessible(page);
  await begin(page);
  await assertAccessible(page);
  const early = await handIn(page);
  assert.match(early.text, /1 of 6 cells right.*Cells still to do: 4/s);
  await page.keyboard.press('Escape');

  await visit(page);
  assert.deepEqual(await quizOf(page), begun);
  await typeValue(page);
  for (let cell = 2; cell < 6; cell++) await answerCell(page);
  const { text } = await handIn(page);
  assert.match(text, /s1001 · Week 3\s+5 of 6 cells right.*Nothing has been sent/s);
  assert.doesNotMatch(text, /still to do/);
  await assertAccessible(page);
  await press(page, 'Copy link');
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const lecturer = await openWork(link);
  const { name, value } = questionsOn((await stateOf(lecturer)).row)[1];
  await lecturer
    .getByText(`${name}: right cells, ${value + 1} (wrong), ${value} (right)`)
    .waitFor();
  assert.deepEqual(await stored(lecturer), {});
  assert.equal(
    coinLine(['mark', '-'], link).stdout,
    'assignment,student,right,asked,questions\nWeek 3,s1001,5,6,6\n',
  );
});

test('no control, key or hidden text gives an answer away', async () => {
  // No other number on the page can be mistaken for these answers.
  const problem = new URLSearchParams({
    problem: 'custom',
    'problem-base': 'a[i]',
    'problem-recurrence': 'max(dp[i+1][j], dp[i][j-1]) + 77000',
  });
  const page = await openWork(`${fileAddress}${assignment}&student=s1001&${problem}&tab=code`);
  await press(page, 'Start');
  const everything = () =>
    page
      .locator('coin-line')
      .evaluate((each) => each.shadowRoot.innerHTML + JSON.stringify(each.state));
  // The 77000 of the recurrence, which stands in for a statement, is no answer.
  const answers = /(77|154|231),?0(?!00)\d\d/;
  const keys = 'ArrowRight PageDown ArrowDown End Space Shift+ArrowRight Control+z l r n b';
  for (const key of keys.split(' ')) {
    await page.locator('coin-line').evaluate((each) => each.focus());
    await page.keyboard.press(key);
    await painted(page);
    assert.doesNotMatch(await everything(), answers, key);
  }
  assert.deepEqual(await quizOf(page), { right: 0, asked: 0 });
  const offered = await page
    .getByRole('button')
    .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent));
  assert.deepEqual(
    offered.filter((name) => /mode|Share|Code|Cost|Hint|answer|Examples|Break|tour/i.test(name)),
    [],
  );
  await press(page, 'Help');
  assert.doesNotMatch(await everything(), answers);
  assert.equal(await page.getByRole('dialog').getByRole('button').count(), 1);

  // Only a miss, which has cost the cell its mark, opens the way.
  await page.keyboard.press('Escape');
  await pickCells(page);
  await typeValue(page);
  await press(page, 'Show the answer');
  assert.match(await everything(), answers);
  assert.deepEqual(await quizOf(page), { right: 0, asked: 1 });
});

test('a miss outlasts the bare link, an older link and a second tab', async () => {
  const page = await openWork(served);
  await giveName(page, 's1001');
  await press(page, 'Start');
  await answerCell(page);
  const { link: older } = await handIn(page);
  await page.keyboard.press('Escape');
  await answerCell(page, 1);
  assert.deepEqual(await quizOf(await visit(page, served)), begun);

  // The next to use this computer is asked who they are.
  const other = await newTab(page, served);
  await giveName(other, 's1002');
  assert.deepEqual(await quizOf(other), { right: 0, asked: 0 });
  await press(other, 'Change name');
  await nameField(other).fill('');
  await giveName(other, 'S 1001');
  assert.deepEqual(await quizOf(other), begun);

  const reader = await newTab(page, older);
  assert.deepEqual(await quizOf(reader), { right: 1, asked: 1 });
  await pickCells(reader);
  assert.deepEqual(await quizOf(reader), begun);
});

test('a tab that has fallen behind catches up at Hand in, and at a reload', async () => {
  const page = await openWork(served);
  await begin(page);
  const other = await newTab(page, served);
  await giveName(other, 's1001');
  await typeValue(other);
  await answerCell(other);
  await page.bringToFront();
  assert.match((await handIn(page)).text, /2 of 6/);
  await other.bringToFront();
  await answerCell(other);
  await page.bringToFront();
  assert.deepEqual(await quizOf(await visit(page)), { right: 3, asked: 4 });
});

test('a name that the host page gives cannot be changed', async () => {
  const page = await openWork(embed('student="s1001"'));
  await button(page, 'Hand in').waitFor();
  assert.equal(await button(page, 'Change name').count(), 0);
});

test("reading a handed-in link leaves this browser's own work as it was", async () => {
  const page = await openWork(served);
  await begin(page);
  const before = await stored(page);
  const answers = answersOn((await stateOf(page)).row);
  const reader = await newTab(page, `${served}&student=s1001&answers=${answers}`);
  await press(reader, 'See the result');
  assert.deepEqual(await quizOf(reader), { right: 6, asked: 6 });
  assert.deepEqual(await stored(reader), before);
  await visit(reader, served);
  await nameField(reader).waitFor();
});

/** Runs in the page before it loads. */
function refuseStorage() {
  for (const area of ['localStorage', 'sessionStorage'])
    Object.defineProperty(window, area, {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
}

for (const [storage, prepare] of [['allowed'], ['refused', refuseStorage]]) {
  test(`an embed keeps its work through a reload, with storage ${storage}`, async () => {
    const page = await openWork(embed(), { prepare });
    await begin(page);
    assert.deepEqual(await quizOf(await visit(page)), begun);
    const { link } = await handIn(page);
    assert.deepEqual(await quizOf(await openWork(link)), begun);
  });
}

test('damaged storage gives a fresh start, which is kept again', async () => {
  const page = await openWork(embed());
  await begin(page);
  await page.evaluate(() => localStorage.setItem(localStorage.key(0), '0.9_nonsense'));
  assert.equal((await stateOf(await visit(page))).error, null);
  await press(page, 'Start');
  await answerCell(page);
  assert.deepEqual(await quizOf(await visit(page)), { right: 1, asked: 1 });
});

test('a sandboxed frame says that it cannot keep the work, and still hands it in', async () => {
  const frame = `<iframe src="${served}" sandbox="allow-scripts" width="1200" height="700"></iframe>`;
  const lesson = await ready((await open(site.page(frame), { isHost: true })).frames()[1]);
  await lesson.getByText('This page cannot keep your answers').waitFor();
  await begin(lesson);
  assert.deepEqual(await quizOf(await openWork((await handIn(lesson)).link)), begun);
});

test('a saved homework opens a link that was handed in from it, and one of another task', async () => {
  const flags = ['--assignment', 'Week 3', '--random', '4', '--problem', 'palindrome'];
  const saved = site.page(coinLine(['export', '--format', 'html', ...flags]).stdout);
  const page = await openWork(saved);
  await giveName(page, '=1+1');
  const { row } = await stateOf(page);
  const { link } = await handIn(page);
  assert.equal((await stateOf(await openWork(link))).row, row);
  assert.match(coinLine(['mark', '-'], link).stdout, /^Week 3,'=1\+1,0,0,6$/m);
  const { problem, count, error } = await stateOf(
    await visit(page, `${saved}?assignment=Week+4&student=s1001&answers=0.0`),
  );
  assert.deepEqual({ problem, count, error }, { problem: 'coins', count: 6, error: null });
});
