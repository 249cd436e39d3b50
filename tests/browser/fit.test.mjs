// The lesson fits the box and the window that it is given.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  fileAddress,
  light,
  painted,
  pixelsOf,
  stateOf,
  useBrowser,
} from '../support/browser.mjs';
import { useSite } from '../support/site.mjs';

const open = useBrowser();
const site = await useSite();
const script = '<script src="/dist/coin-line.js"></script>';
const scenes = ['step=1', 'bug=overwrite', 'mode=build&recurrence=a[i]', 'mode=predict'];

/** With the mouse, since a locator would scroll to the button first. */
async function assertNextIsInView(page, lesson, bottom) {
  await painted(lesson);
  const { step } = await stateOf(lesson);
  for (const name of ['Play', 'Next step']) {
    const { y, height } = await button(lesson, name).boundingBox();
    assert.ok(y >= 0 && y + height <= bottom, `${name} is at ${y}`);
  }
  const { x, y } = await button(lesson, 'Next step').boundingBox();
  await page.mouse.click(x + 10, y + 10);
  assert.equal((await stateOf(lesson)).step, step + 1);
}

for (const [width, height] of [
  [390, 720],
  [375, 553],
  [740, 340],
]) {
  test(`the transport is in view at ${width}×${height}`, async () => {
    for (const scene of scenes) {
      const page = await open(`${fileAddress}?${scene}`, { viewport: { width, height } });
      await assertNextIsInView(page, page, height);
    }
  });
}

test('the transport is in view in a frame of 720 px, and in an element that is given too little', async () => {
  const viewport = { width: 700, height: 1200 };
  for (const scene of scenes.slice(1, 3)) {
    const frame = `<iframe src="/dist/coin-line.html?${scene}" width="100%" height="720" style="border: 0"></iframe>`;
    const page = await open(site.page(frame), { isHost: true, viewport });
    await button(page.frames()[1], 'Play').waitFor();
    await assertNextIsInView(page, page.frames()[1], 728);
  }
  const page = await open(site.page(`${script}<coin-line style="height: 400px"></coin-line>`), {
    viewport,
  });
  await assertNextIsInView(page, page, 408);
  await button(page, 'Cost').click();
});

test('a transport that is held in view is painted as it is in its own place', async () => {
  const page = await open(`${fileAddress}?step=1`, { viewport: { width: 375, height: 480 } });
  const shot = async () => {
    await painted(page);
    return page.screenshot({ clip: await button(page, 'Play').boundingBox() });
  };
  const held = await shot();
  await page.evaluate(() => scrollTo(0, 9999));
  assert.ok((await page.evaluate(() => scrollY)) > 100);
  assert.ok(held.equals(await shot()));
});

test('the element takes the width of a container that would give it none', async () => {
  for (const style of [
    'flex',
    'flex; flex-direction: column; align-items: center',
    'grid; justify-items: center',
  ]) {
    const page = await open(
      site.page(
        `${script}<div style="width: 700px; display: ${style}"><coin-line></coin-line></div>`,
      ),
    );
    assert.equal((await page.locator('coin-line').boundingBox()).width, 700, style);
  }
});

test('under forced colours the picture is drawn on the colours of the system', async () => {
  for (const [colorScheme, ink] of [
    ['light', '#000000'],
    ['dark', '#ffffff'],
  ]) {
    const page = await open(`${fileAddress}?step=4&theme=light`, {
      forcedColors: 'active',
      colorScheme,
    });
    const { width, height } = await page.getByRole('img').boundingBox();
    const { count } = await pixelsOf(page, ink);
    assert.ok(count > 3000 && count < (width * height) / 4, `${count} pixels of ink`);
    assert.equal((await pixelsOf(page, light.cell)).count, 0);
  }
});

test("a game's transport is in view on a phone", async () => {
  for (const [width, height] of [
    [375, 553],
    [740, 340],
  ]) {
    const page = await open(`${fileAddress}?mode=play&random=20`, { viewport: { width, height } });
    const box = await button(page, 'Next move').boundingBox();
    assert.ok(box.y + box.height <= height);
  }
});

test("on a short phone, Predict's Start and its reply to a miss come into view", async () => {
  const phone = { viewport: { width: 375, height: 620 } };
  const isAboveTransport = async (page, name) => {
    await painted(page);
    const { y, height } = await button(page, name).boundingBox();
    return y + height <= (await button(page, 'Next step').boundingBox()).y;
  };
  const start = await open(`${fileAddress}?random=8&step=0`, phone);
  await button(start, 'Predict mode').click();
  assert.ok(await isAboveTransport(start, 'Start'));

  const page = await open(`${fileAddress}?mode=predict&step=4`, phone);
  assert.ok(!(await isAboveTransport(page, 'Hint')));
  for (const cell of ['dp[0][0] = 1', 'dp[1][1] = 5']) await button(page, cell).press('Enter');
  assert.ok(await isAboveTransport(page, 'Hint'));
});

test('an embed leaves the scrolling of its page to the reader', async () => {
  const page = await open(
    site.page(`<div style="height: 500px"></div>
    <script src="/dist/coin-line.js"></script><coin-line random="8" step="0"></coin-line>`),
    { isHost: true, viewport: { width: 700, height: 800 } },
  );
  await button(page, 'Predict mode').click();
  await page.setViewportSize({ width: 450, height: 800 });
  await button(page, 'Start').waitFor();
  await painted(page);
  assert.equal(await page.evaluate(() => scrollY), 0);
});
