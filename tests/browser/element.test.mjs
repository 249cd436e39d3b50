import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  choose,
  countFrames,
  framesDrawnIn,
  hostAddress,
  light,
  painted,
  pixelsOf,
  stateOf,
  useBrowser,
} from '../support/browser.mjs';

const open = useBrowser();

test('state is plain data with every field', async () => {
  const { text, ...rest } = await stateOf(await open(hostAddress));
  assert.match(text, /dp\[0\]\[1\] = max\(-6, 6\) = 6/);
  assert.deepEqual(rest, {
    problem: 'coins',
    row: [3, 9, 1, 2],
    solution: null,
    count: 4,
    method: 'gap',
    mode: 'watch',
    step: 5,
    steps: 11,
    cell: { i: 0, j: 1 },
    candidates: [-6, 6],
    value: 6,
    verdict: null,
    error: null,
    scores: null,
    blunder: null,
    quiz: null,
    counterexample: null,
    tour: null,
    check: null,
  });
});

test('attributes are live, methods act at once, and change bubbles only for a change', async () => {
  const page = await open(hostAddress);
  const seen = await page.locator('#near').evaluate((element) => {
    const heard = [];
    document.addEventListener('change', (event) => heard.push(event.target.state.step));
    element.next();
    element.previous();
    element.pause();
    element.setAttribute('step', 'end');
    element.setAttribute('coins', '8 1');
    const { value } = element.state;
    element.next();
    return { heard, value };
  });
  assert.deepEqual(seen, { heard: [6, 5, 4], value: 7 });
});

test('an element made by script takes calls before it is ready, and plays', async () => {
  const page = await open(hostAddress);
  const steps = await page.evaluate(async () => {
    const element = document.createElement('coin-line');
    element.setAttribute('speed', '16');
    element.next();
    await element.ready;
    await Promise.resolve();
    const early = element.state.step;
    document.body.prepend(element);
    element.play();
    while (element.state.step < 7) await new Promise(requestAnimationFrame);
    return [early, element.state.step];
  });
  assert.deepEqual(steps, [1, 7]);
});

test('it takes keys only while focused, and only for itself', async () => {
  const page = await open(hostAddress);
  await page.keyboard.press('ArrowRight');
  assert.equal((await stateOf(page)).step, 5);
  await page
    .locator('#near')
    .getByRole('img')
    .click({ position: { x: 5, y: 5 } });
  await page.keyboard.press('ArrowRight');
  assert.equal((await stateOf(page)).step, 6);
  assert.equal(await page.locator('#far').evaluate((element) => element.state.step), 0);
});

test('out of sight it draws nothing, but can still be reached', async () => {
  const page = await open(hostAddress, { prepare: countFrames });
  await page.locator('#far').evaluate((element) => element.play());
  assert.equal(await framesDrawnIn(page, 800), 0);
  await choose(page.locator('#far'), 'Jump', 'Last step');
  assert.equal(await page.locator('#far').evaluate((element) => element.state.value), 3);
});

test('it survives being removed and put back', async () => {
  const page = await open(hostAddress);
  const element = await page.locator('#near').elementHandle();
  await element.evaluate((node) => node.remove());
  await painted(page);
  await element.evaluate((node) => {
    node.setAttribute('step', 'end');
    document.body.prepend(node);
  });
  assert.ok((await pixelsOf(page, light.leftTint, light.rightTint)).count > 10_000);
});

test('of coins and random, the attribute set later wins', async () => {
  const page = await open(hostAddress);
  const counts = await page.locator('#near').evaluate((element) =>
    [{ random: 9 }, { coins: '4,7' }, { random: 5, coins: '4' }, { coins: '4,7', random: 8 }].map(
      (changes) => {
        for (const [name, value] of Object.entries(changes)) element.setAttribute(name, value);
        return element.state.count;
      },
    ),
  );
  assert.deepEqual(counts, [9, 2, 1, 8]);
});
