// Explores a million coins of each shape in Chromium, and reports the frames, waits and memory.
import { launchChromium } from '../../tools/toolchain/chromium.mjs';
import { button, choose, fileAddress, painted } from '../support/browser.mjs';
import { printTable, randomRow, verdict } from './measure.mjs';
import { watchLoad } from './probes.mjs';
import { visit } from './visit.mjs';

const count = 1_000_000;
const random = randomRow(Int32Array, count);
const shapes = {
  Random: (k) => random[k],
  Sorted: (k) => k,
  Valley: (k) => Math.abs(2 * k - count),
  Constant: () => 7,
  Alternating: (k) => (k % 2 === 0 ? 1 : 1000),
  'A hundred valleys': (k) => Math.abs(2 * (k % 10_000) - 10_001),
};

async function explore(page) {
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await painted(page);
    }
  };
  await press('End', 'ArrowUp', 'ArrowLeft', '+', '+', '+', '-', '0');
  for (const x of [300, 500, 700]) await page.mouse.move(x, 300, { steps: 5 });
  await page.getByRole('textbox', { name: 'Go to i, j' }).fill('200000, 700000');
  await button(page, 'Go').click();
  await press('ArrowRight', 'ArrowRight', 'ArrowDown');
  await page.mouse.down();
  await page.mouse.move(200, 500, { steps: 20 });
  await page.mouse.up();
  await press('0', 'Home');
  await choose(page, 'More methods', 'Linear');
  for (const name of ['Show it as a map', 'Share']) await button(page, name).click();
  await painted(page);
}

/** How many frames it has drawn, once it stops. */
async function framesAtRest(page) {
  const drawn = () => page.evaluate(() => window.buildTimes.length);
  for (let last = -1; last !== (await drawn()); await page.waitForTimeout(1500))
    last = await drawn();
  return drawn();
}

/** From the moment the row is given, with its whole table in view. */
async function framesToRefine(page, row) {
  const before = await framesAtRest(page);
  await page.locator('coin-line').evaluate((lesson, coins) => {
    lesson.setAttribute('coins', coins);
    lesson.setAttribute('step', 'end');
  }, row);
  await button(page, 'Go').waitFor();
  return (await framesAtRest(page)) - before;
}

async function loadOfExploring(page, row) {
  const buffer = Buffer.from(row);
  await page.locator('[type=file]').setInputFiles({ name: 'row', mimeType: 'text/plain', buffer });
  await button(page, 'Go').waitFor();
  const read = await page.evaluate(() => [performance.now(), window.buildTimes.length]);
  await explore(page);
  return page.evaluate(
    ([time, first]) => ({
      frame: Math.max(...window.buildTimes.slice(first)),
      task: Math.max(
        0,
        ...window.longTasks.filter((each) => each.startTime > time).map((each) => each.duration),
      ),
      megabytes: (window.wasmMemory.buffer.byteLength + performance.memory.usedJSHeapSize) / 1e6,
    }),
    read,
  );
}

const address = `${fileAddress}?step=0`;
const browser = await launchChromium();
const rows = [
  [
    'A million coins',
    'Frames to refine',
    '',
    'Longest frame built, ms',
    'Longest task, ms',
    '',
    'MB',
    '',
  ],
];
for (const [name, coinAt] of Object.entries(shapes)) {
  const row = Array.from({ length: count }, (_, k) => coinAt(k)).join(', ');
  const frames = await visit(browser, address, (page) => framesToRefine(page, row));
  const { frame, task, megabytes } = await visit(
    browser,
    address,
    (page) => loadOfExploring(page, row),
    watchLoad,
  );
  rows.push([
    name,
    String(frames),
    verdict(frames <= 60),
    frame.toFixed(0),
    task === 0 ? 'under 50' : task.toFixed(0),
    verdict(task <= 100),
    megabytes.toFixed(0),
    verdict(megabytes < 256),
  ]);
}
printTable(rows);
await browser.close();
