import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  countFrames,
  fileAddress,
  framesDrawnIn,
  light,
  painted,
  pixelsOf,
  stateOf,
  useBrowser,
} from '../support/browser.mjs';

const open = useBrowser();
const phone = {
  viewport: { width: 320, height: 640 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};
const saying = (page, text) => page.getByRole('status').getByText(text).waitFor();

test('hovering a cell tells where its value came from, and leaves the step alone', async () => {
  const page = await open(`${fileAddress}?step=6`);
  const { x, y } = await pixelsOf(page, light.leftTint);
  await page.mouse.move(x, y);
  await saying(page, 'dp[1][2] = max(3, -3) = 3');
  assert.ok((await pixelsOf(page, light.leftTint)).y > y + 50);
  assert.equal((await stateOf(page)).step, 6);
  await page.mouse.move(5, 5);
  await saying(page, 'dp[0][2] = max(-2, -2) = -2');
});

test('a 320 px phone is sharp, does not scroll sideways, and takes taps and pinches', async () => {
  const page = await open(`${fileAddress}?step=6`, phone);
  assert.equal(await page.locator('canvas').evaluate((canvas) => canvas.width), 640);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  const cell = await pixelsOf(page, light.rightTint);
  await page.touchscreen.tap(cell.x, cell.y);
  await saying(page, 'dp[0][1] = max(-4, 4) = 4');

  const before = await pixelsOf(page, light.leftTint);
  const input = await page.context().newCDPSession(page);
  const touch = (type, ...spreads) =>
    input.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: spreads.map((spread, id) => ({ x: before.x + spread, y: before.y, id })),
    });
  await touch('touchStart', -20, 20);
  for (const spread of [30, 40, 50]) await touch('touchMove', -spread, spread);
  await touch('touchEnd');
  assert.ok((await pixelsOf(page, light.leftTint)).count > 1.5 * before.count);
});

test('Ctrl and the wheel zoom, and dragging pans', async () => {
  const page = await open(`${fileAddress}?random=20&step=150`);
  const fitted = await pixelsOf(page, light.leftTint);
  await page.mouse.move(fitted.x + 150, fitted.y - 80);
  await page.keyboard.down('Control');
  for (let turn = 0; turn < 2; turn++) await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await page.mouse.move(5, 5);
  const zoomed = await pixelsOf(page, light.leftTint);
  assert.ok(zoomed.count > 2 * fitted.count);

  await page.mouse.move(400, 400);
  await page.mouse.down();
  await painted(page);
  await page.mouse.move(440, 400);
  await painted(page);
  await page.mouse.up();
  await page.mouse.move(5, 5);
  assert.ok(Math.abs((await pixelsOf(page, light.leftTint)).x - zoomed.x - 40) < 2);
});

test('the theme follows the system unless an option sets it', async () => {
  const page = await open(`${fileAddress}?step=4`);
  await page.emulateMedia({ colorScheme: 'dark' });
  assert.ok((await pixelsOf(page, '#1a202a')).count > 100_000);
  await page.locator('coin-line').evaluate((element) => element.setAttribute('theme', 'light'));
  assert.ok((await pixelsOf(page, light.card)).count > 100_000);
});

test('a step moves, and then an idle page draws no frames', async () => {
  const page = await open(`${fileAddress}?step=3`, {
    prepare: countFrames,
    reducedMotion: 'no-preference',
  });
  // Counted from before the key, because on a busy machine the motion may end before the next call.
  const [frames] = await Promise.all([
    framesDrawnIn(page, 2500),
    page.keyboard.press('ArrowRight'),
  ]);
  assert.ok(frames > 2);
  await painted(page);
  assert.equal(await framesDrawnIn(page, 700), 0);
});

test('with reduced motion a step is a single frame', async () => {
  const page = await open(`${fileAddress}?step=3`, { prepare: countFrames });
  await page.keyboard.press('ArrowRight');
  await painted(page);
  assert.equal(await framesDrawnIn(page, 500), 0);
});

test('it draws again after losing its WebGL context', async () => {
  const prepare = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      const context = getContext.call(this, kind, ...rest);
      if (kind === 'webgl2') window.gl = context;
      return context;
    };
  };
  const page = await open(`${fileAddress}?step=3`, { prepare });
  await page.evaluate(() => window.gl.getExtension('WEBGL_lose_context').loseContext());
  await page.keyboard.press('ArrowRight');
  assert.ok((await pixelsOf(page, light.leftTint)).count > 3000);
});

test('without WebGL it draws the same screen as SVG, and still steps and inspects', async () => {
  const prepare = () => {
    HTMLCanvasElement.prototype.getContext = () => null;
  };
  const page = await open(`${fileAddress}?step=3`, { prepare });
  await page.getByRole('button', { name: 'Next step' }).click();
  await page.locator('svg text', { hasText: 'dp[0][1] = max(-4, 4) = 4' }).waitFor();
  const below = await page.locator('svg svg rect[fill="#DCECFC"]').boundingBox();
  await page.mouse.move(below.x + 20, below.y + 20);
  await saying(page, 'dp[1][1] = a[1] = 5');
});

test("Chinese is painted with the system's fonts, in its own ink and on whole pixels", async () => {
  // Bars stand in for the letters, so that this needs no Chinese font.
  const drawBars = () => {
    CanvasRenderingContext2D.prototype.fillText = function (_text, x, y, width) {
      this.fillRect(x, y - 6, Math.floor(width), 1);
    };
  };
  for (const deviceScaleFactor of [1, 2.625]) {
    const page = await open(`${fileAddress}?lang=zh`, { prepare: drawBars, deviceScaleFactor });
    const { x, y, width, height } = await button(page, '帮助').boundingBox();
    const colours = await page.locator('coin-line canvas').evaluate(
      (canvas, box) => {
        const { data } = canvas.getContext('2d').getImageData(...box);
        const view = new DataView(data.buffer);
        const hexAt = (_, at) =>
          `#${view
            .getUint32(4 * at)
            .toString(16)
            .slice(0, 6)}`;
        return [...new Set(Array.from({ length: data.length / 4 }, hexAt))];
      },
      [x, y, width, height].map((length) => Math.round(length * deviceScaleFactor)),
    );
    assert.deepEqual(colours, [light.page, light.muted]);
  }
});
