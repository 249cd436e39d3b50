// Times the first frame in Chromium, beside an empty WebGL page's.
import { launchChromium } from '../../tools/toolchain/chromium.mjs';
import { fileAddress } from '../support/browser.mjs';
import { percentile, printTable, ratioCells } from './measure.mjs';
import { emptyAddress, visit } from './visit.mjs';

const browser = await launchChromium();
const firstFrames = { [emptyAddress]: [], [fileAddress]: [] };
for (let round = 0; round < 15; round++) {
  for (const [address, times] of Object.entries(firstFrames))
    times.push(await visit(browser, address, (page) => page.evaluate(() => window.firstFrame)));
}
const [empty, lesson] = Object.values(firstFrames).map((times) => percentile(times, 0.5));
printTable([
  ['First frame, median of 15', 'ms', 'Ratio', 'At most', ''],
  ['An empty WebGL page', empty.toFixed(0), '', '', ''],
  ['The default lesson', lesson.toFixed(0), ...ratioCells(lesson / empty, 1.7)],
]);
await browser.close();
