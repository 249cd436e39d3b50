// What cannot run says why, and takes nothing else with it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  exposeMemory,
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
const small = '<script src="/dist/coin-line.js"></script><coin-line step="3"></coin-line>';
const million = '<coin-line random="1000000" step="end"></coin-line>';

test('million-coin lessons that are out of sight, or have left it, hold no memory', async () => {
  const page = await open(site.page(`${small}<p style="height: 900px"></p>${million.repeat(12)}`), {
    prepare: exposeMemory,
  });
  for (const lesson of (await page.locator('coin-line').all()).slice(1)) {
    await lesson.evaluate((element) => element.scrollIntoView());
    await painted(page);
    assert.equal(await lesson.evaluate((element) => element.state.step), 500_000_500_001);
  }
  const megabytes = (await page.evaluate(() => window.memory.buffer.byteLength)) / 1e6;
  assert.ok(megabytes < (2 / 3) * 12 * 46, `${megabytes} MB`);
});

test('running out of memory fails one lesson, with a true message', async () => {
  const page = await open(site.page(small + '<coin-line></coin-line>'.repeat(2)));
  await page.evaluate(() => {
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) {
      if (this.buffer.byteLength + pages * 65536 > 30e6)
        throw new RangeError('Maximum memory size exceeded');
      return grow.call(this, pages);
    };
    const [, drawn, typed] = document.querySelectorAll('coin-line');
    drawn.setAttribute('random', '1000000');
    drawn.next();
    typed.setAttribute('coins', '1 '.repeat(1_000_000));
    typed.next();
  });
  for (const index of [1, 2])
    await page
      .locator('coin-line')
      .nth(index)
      .getByRole('alert')
      .getByText('ran out of memory')
      .waitFor();
  await button(page, 'Next step').click();
  assert.equal((await stateOf(page)).step, 4);
  assert.ok((await pixelsOf(page, light.leftTint)).count > 1000);
});

const olderBrowsers = {
  DecompressionStream: () => delete window.DecompressionStream,
  'adopted style sheets': () => {
    delete ShadowRoot.prototype.adoptedStyleSheets;
    delete CSSStyleSheet.prototype.replaceSync;
  },
  SIMD: () => Object.assign(WebAssembly, { validate: () => false }),
};

for (const [feature, prepare] of Object.entries(olderBrowsers)) {
  test(`without ${feature} the page names the oldest browsers`, async () => {
    const page = await open(fileAddress, { prepare, isHost: true });
    await page
      .getByRole('alert')
      .getByText(/newer browser.*Safari 16\.4/)
      .waitFor();
  });
}

test('the notice is in the language of the browser', async () => {
  const page = await open(fileAddress, {
    prepare: olderBrowsers.SIMD,
    isHost: true,
    locale: 'zh-CN',
  });
  await page.getByRole('alert').getByText('更新的浏览器').waitFor();
});
