// The question, Help, the menus, and the panels that the browser sets.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  fileAddress,
  light,
  painted,
  pixelsOf,
  stateOf,
  untilState,
  useBrowser,
} from '../support/browser.mjs';

const open = useBrowser();

const focused = (page) =>
  page.locator('coin-line').evaluate(({ shadowRoot }) => shadowRoot.activeElement.textContent);

test('the question is on show in every mode, unless a list of panels leaves it out', async () => {
  for (const [query, count] of [
    ['step=3', 1],
    ['mode=play', 1],
    ['panels=question,transport', 1],
    ['panels=input,methods,table,step,code,transport', 0],
  ]) {
    const page = await open(`${fileAddress}?${query}`);
    assert.equal(await page.getByText('does the first player win?').count(), count, query);
  }
});

test('? opens Help, which keeps the keys and leads to the tour', async () => {
  const page = await open(`${fileAddress}?step=3`);
  await page.keyboard.press('?');
  assert.deepEqual(await page.getByRole('dialog').getByRole('heading').allTextContents(), [
    'Colours and marks',
    'Keys',
    'What you can paste',
  ]);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Escape');
  assert.equal((await stateOf(page)).step, 3);
  await button(page, 'Help').click();
  await button(page, 'Take the tour').click();
  await untilState(page, 'tour', { stop: 1, stops: 7 });
});

test('a menu works by keyboard, chooses nothing in passing, and gives the focus back', async () => {
  const page = await open(`${fileAddress}?step=3`);
  await button(page, 'More methods').press('Enter');
  for (const [key, item] of [
    ['ArrowUp', 'By rows'],
    ['ArrowDown', 'Totals'],
    ['ArrowDown', 'Memo search'],
    ['Escape', 'More methods'],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await focused(page), item);
  }
  assert.deepEqual([(await stateOf(page)).method, (await stateOf(page)).step], ['gap', 3]);
  for (const key of ['Space', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await painted(page);
  assert.deepEqual(
    [(await stateOf(page)).method, await focused(page)],
    ['memo', 'More methods: Memo search'],
  );
});

test('every menu fits a small phone, and a press beside it closes it', async () => {
  const page = await open(`${fileAddress}?step=3`, { viewport: { width: 320, height: 480 } });
  for (const name of ['Menu', 'Examples', 'More methods: Table', 'Jump']) {
    await button(page, name).click();
    const { x, y, width, height } = await page.getByRole('dialog').boundingBox();
    assert.ok(x >= 0 && y >= 0 && x + width <= 320 && y + height <= 480, name);
    await page.mouse.click(1, 1);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
});

test('a long review scrolls inside its panel', async () => {
  const page = await open(`${fileAddress}?mode=play&random=60&moves=${'RRL'.repeat(20)}`);
  const review = page.getByRole('group', { name: 'Review' });
  await review.press('ArrowDown');
  await page.waitForFunction((each) => each.scrollTop > 0, await review.elementHandle());
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 720);
});

test('code is coloured, in whole lines that never scroll sideways, and whole on a large screen', async () => {
  for (const [width, height] of [
    [1280, 720],
    [1920, 950],
  ]) {
    const page = await open(`${fileAddress}?coins=3,9,1,2&step=5`, { viewport: { width, height } });
    const code = page.locator('pre');
    for (const method of ['tree', 'cached-tree', 'gap', 'in-place', 'total', 'memo', 'linear']) {
      for (const language of ['python', 'cpp', 'java', 'csharp', 'javascript']) {
        await page
          .locator('coin-line')
          .evaluate((each, options) => void Object.assign(each, options), {
            method,
            code: language,
          });
        await painted(page);
        const seen = await code.evaluate((box) => {
          const style = getComputedStyle(box);
          const offLine = (length) =>
            Math.abs(
              length -
                Math.round(length / Number.parseFloat(style.lineHeight)) *
                  Number.parseFloat(style.lineHeight),
            ) > 1;
          return {
            scrollsSideways: box.scrollWidth > box.clientWidth,
            cutsALine: offLine(box.scrollTop) || offLine(box.clientHeight),
            isPlain: getComputedStyle(box.querySelector('.keyword')).color === style.color,
            isCut: innerWidth === 1920 && box.scrollHeight > box.clientHeight + 1,
          };
        });
        assert.deepEqual(
          Object.keys(seen).filter((fault) => seen[fault]),
          [],
          `${method} in ${language} at ${width}`,
        );
      }
    }
  }
});

test('Replay traces the game from its first move, even with reduced motion', async () => {
  const page = await open(`${fileAddress}?step=end&speed=0.1`);
  const whole = await pixelsOf(page, light.leftTint);
  await button(page, 'Replay').click();
  const begun = await pixelsOf(page, light.leftTint);
  assert.ok(begun.count > 0 && begun.count < whole.count / 2);
  assert.equal((await stateOf(page)).step, 7);
});

test("Help's marks have the same colours in Chinese", async () => {
  const marksIn = async (lang) => {
    const page = await open(`${fileAddress}?step=0&lang=${lang}`);
    await page.keyboard.press('?');
    await page.getByRole('dialog').waitFor();
    return page
      .locator('span.mark')
      .evaluateAll((marks) => marks.map((mark) => getComputedStyle(mark).border));
  };
  const english = await marksIn('en');
  assert.equal(new Set(english).size, 8);
  assert.deepEqual(await marksIn('zh'), english);
});
