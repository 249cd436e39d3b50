// Weighs the bundles, and times the page in Chromium.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../../tools/toolchain/chromium.mjs';
import { fileAddress } from '../support/browser.mjs';

for (const name of ['coin-line.html', 'solver.mjs']) {
  const bytes = gzipSync(readFileSync(new URL(`../../dist/${name}`, import.meta.url))).length;
  console.log(`dist/${name}, gzipped: ${(bytes / 1000).toFixed(0)} KB`);
}

/** A frame is built once the renderer makes its first WebGL query. Software WebGL's own time is left out. */
function timeFrames() {
  window.buildTimes = [];
  let start;
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      start = performance.now();
      draw(time);
    });
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    if (start !== undefined) window.buildTimes.push(performance.now() - start);
    start = undefined;
    return getParameter.call(this, name);
  };
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    drawImage.apply(this, args);
    window.firstFrame ??= performance.now();
  };
}

const browser = await launchChromium();
for (const [count, step] of [
  [6, 7],
  [200, 15_000],
]) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(timeFrames);
  await page.goto(`${fileAddress}?random=${count}&step=${step}&autoplay`);
  await page.waitForFunction(() => window.buildTimes.length > 110, null, { polling: 200 });
  const { times, first } = await page.evaluate(() => ({
    times: window.buildTimes.slice(10, 110),
    first: window.firstFrame,
  }));
  times.sort((a, b) => a - b);
  console.log(
    `${count} coins: first frame at ${first.toFixed(0)} ms; building one takes ${times[50].toFixed(1)} ms (median), ${times[95].toFixed(1)} ms (95th percentile)`,
  );
  await page.close();
}
await browser.close();
