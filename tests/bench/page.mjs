// Times the first frame and the building of a frame in Chromium, beside an empty WebGL page.
import { launchChromium } from '../../tools/toolchain/chromium.mjs';
import { button, fileAddress } from '../support/browser.mjs';
import { printTable, verdict } from './measure.mjs';
import { timeFrames } from './probes.mjs';

const emptyAddress = new URL('empty.html', import.meta.url).href;
const browser = await launchChromium();

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];

async function visit(address, measure) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(timeFrames);
  await page.goto(address);
  await page.waitForFunction(() => window.firstFrame, null, { polling: 100 });
  const figure = await measure(page);
  await page.close();
  return figure;
}

const firstFrames = { [emptyAddress]: [], [fileAddress]: [] };
for (let round = 0; round < 9; round++) {
  for (const [address, times] of Object.entries(firstFrames))
    times.push(await visit(address, (page) => page.evaluate(() => window.firstFrame)));
}
const [empty, lesson] = Object.values(firstFrames).map((times) => percentile(times, 0.5));
printTable([
  ['First frame, median of 9', 'ms', 'At most', ''],
  ['An empty WebGL page', empty.toFixed(0), '', ''],
  ['The default lesson', lesson.toFixed(0), '500', verdict(lesson <= 500)],
]);

async function zoomIn(page) {
  for (let press = 0; press < 2; press++) await button(page, 'Zoom in').click();
}

async function goClose(page) {
  await page.getByRole('textbox', { name: 'Go to i, j' }).fill('200000, 700000');
  await button(page, 'Go').click();
  await button(page, 'Play').click();
}

const million = `${fileAddress}?random=1000000&step=400000000000&autoplay&speed=0.25`;
const scenes = [
  ['An empty WebGL page', emptyAddress],
  ['6 coins', `${fileAddress}?random=6&step=7&autoplay`],
  ['200 coins', `${fileAddress}?random=200&step=15000&autoplay&speed=0.5`],
  ['1,000,000 coins, whole', million],
  ['1,000,000 coins, zoomed 30 times', million, zoomIn],
  ['1,000,000 coins, at the numbers', million, goClose],
];
const rows = [['Building a frame while playing, ms', 'Median', '95th', 'At most', '']];
for (const [name, address, prepare] of scenes) {
  const times = await visit(address, async (page) => {
    await prepare?.(page);
    const skipped = await page.evaluate(() => window.buildTimes.length + 10);
    await page.waitForFunction((from) => window.buildTimes.length > from + 200, skipped, {
      polling: 500,
      timeout: 120_000,
    });
    return page.evaluate((from) => window.buildTimes.slice(from, from + 200), skipped);
  });
  const high = percentile(times, 0.95);
  const target = address === emptyAddress ? ['', ''] : ['4', verdict(high <= 4)];
  rows.push([name, percentile(times, 0.5).toFixed(1), high.toFixed(1), ...target]);
}
printTable(rows);
await browser.close();
