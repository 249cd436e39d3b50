// The walkthrough, and a Python program, in Firefox and WebKit.
// Both need a display for WebGL, such as xvfb-run gives.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, otherBrowsers } from '../support/other-browsers.mjs';
import { checkLink, wrongFillOrder } from '../support/programs.mjs';
import { useSite } from '../support/site.mjs';

const site = await useSite();

/** Runs in the page. Without WebGL there is no canvas, so this fails. */
function look() {
  const { shadowRoot, state } = document.querySelector('coin-line');
  const canvas = shadowRoot.querySelector('canvas');
  const pixels = new Uint32Array(
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer,
  );
  const next = shadowRoot.querySelector('[title="Next step"]');
  next.scrollIntoView({ block: 'nearest' });
  const { x, y } = next.getBoundingClientRect();
  const blue = pixels.filter((pixel) => pixel === 0xfffcecdc).length;
  return {
    step: state.step,
    value: state.value,
    blue,
    next: { x: Math.round(x + 15), y: Math.round(y + 15) },
  };
}

/** Runs in the page. */
function pressRun() {
  document.querySelector('coin-line').shadowRoot.querySelector('[title="Run"]').click();
}

const addresses = [site.address, new URL('../..', import.meta.url).href.slice(0, -1)];

for (const [name, launch] of Object.entries(otherBrowsers)) {
  test(`the walkthrough steps by key and by button in ${name}, and is drawn`, async (context) => {
    const browser = await launch(context);
    for (const address of addresses) {
      await browser.goto(`${address}/dist/coin-line.html?step=0&theme=light`);
      for (const [step, value] of [null, 1, 5, 2, 4, 3, -2, -2].entries()) {
        const seen = await eventually(async () => {
          const now = await browser.evaluate(look);
          assert.deepEqual([now.step, now.value, now.blue > 2000], [step, value, step >= 4]);
          return now;
        });
        await (step % 2 === 0 ? browser.pressRight() : browser.click(seen.next));
      }
    }
  });

  test(`a Python program is judged in ${name}`, async (context) => {
    const browser = await launch(context);
    for (const address of addresses) {
      await browser.goto(`${address}/dist/coin-line.html${checkLink(wrongFillOrder)}`);
      await eventually(() => browser.evaluate(pressRun));
      await eventually(async () => {
        const { check } = await browser.evaluate(() => document.querySelector('coin-line').state);
        assert.deepEqual([check?.status, check?.line], ['wrong', 8]);
      });
    }
  });
}
