// Times the building of a frame in Chromium, for each problem at its limit beside 200 coins.
import { launchChromium } from '../../tools/toolchain/chromium.mjs';
import { button, fileAddress } from '../support/browser.mjs';
import { percentile, printTable, ratioCells } from './measure.mjs';
import { visit } from './visit.mjs';

const rounds = 3;
const framesPerRound = 80;
const warmUpFrames = 20;

async function zoomIn(page) {
  for (let press = 0; press < 2; press++) await button(page, 'Zoom in').click();
}

async function goClose(page) {
  await page.getByRole('textbox', { name: 'Go to i, j' }).fill('200000, 700000');
  await button(page, 'Go').click();
  await button(page, 'Play').click();
}

/** Its table is three quarters filled. */
function atLimit(problem, count) {
  const step = Math.round((3 / 8) * count * count);
  return [`${problem}, ${count}`, `problem=${problem}&random=${count}&step=${step}&speed=0.25`];
}

const million = 'random=1000000&step=400000000000&speed=0.25';
const scenes = [
  ...['coins', 'coins-2', 'stone-game-7', 'palindrome'].map((name) => atLimit(name, 200)),
  ...['merge-stones', 'matrix-chain', 'balloons', 'optimal-bst'].map((name) => atLimit(name, 40)),
  ['6 coins', 'random=6&step=7'],
  ['1,000,000 coins, whole', million],
  ['1,000,000 coins, zoomed 30 times', million, zoomIn],
  ['1,000,000 coins, at the numbers', million, goClose],
].map(([name, query, prepare]) => ({ name, query, prepare, times: [] }));

async function buildTimes(page) {
  const from = (await page.evaluate(() => window.buildTimes.length)) + warmUpFrames;
  const range = [from, from + framesPerRound];
  await page.waitForFunction(([, end]) => window.buildTimes.length >= end, range, {
    polling: 500,
    timeout: 120_000,
  });
  return page.evaluate((ends) => window.buildTimes.slice(...ends), range);
}

const browser = await launchChromium();
// The scenes take turns, so that a busy spell on the machine falls on all alike.
for (let round = 0; round < rounds; round++) {
  for (const { query, prepare, times } of scenes) {
    await visit(browser, `${fileAddress}?${query}&autoplay`, async (page) => {
      await prepare?.(page);
      times.push(...(await buildTimes(page)));
    });
  }
}
await browser.close();

const baseline = percentile(scenes[0].times, 0.95);
printTable([
  ['Building a frame while playing, ms', 'Median', '95th', 'Over 200 coins', 'At most', ''],
  ...scenes.map(({ name, times }) => [
    name,
    percentile(times, 0.5).toFixed(1),
    percentile(times, 0.95).toFixed(1),
    ...ratioCells(percentile(times, 0.95) / baseline, 1.5),
  ]),
]);
