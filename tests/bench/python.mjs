// Times a verdict on a Python table in Chromium, beside the loading of Python.
import { launchChromium } from '../../tools/toolchain/chromium.mjs';
import { button, fileAddress } from '../support/browser.mjs';
import { checkLink, rightTable, wrongFillOrder } from '../support/programs.mjs';
import { percentile, printTable, ratioCells } from './measure.mjs';
import { timeCheck } from './probes.mjs';
import { visit } from './visit.mjs';

async function check(page) {
  await button(page, 'Run').click();
  await page.waitForFunction(() => window.checkTimes.verdict, null, {
    polling: 500,
    timeout: 120_000,
  });
  const { click, ready, verdict } = await page.evaluate(() => window.checkTimes);
  return { loading: ready - click, judging: verdict - ready };
}

const browser = await launchChromium();
const rows = [['Python, median of 5', 'Loading, ms', 'Verdict, ms', 'Ratio', 'At most', '']];
for (const [name, source] of [
  ['A right table', rightTable],
  ['A wrong order of filling', wrongFillOrder],
]) {
  const runs = [];
  for (let round = 0; round < 5; round++)
    runs.push(await visit(browser, fileAddress + checkLink(source), check, timeCheck));
  const [loading, judging] = ['loading', 'judging'].map((part) =>
    percentile(
      runs.map((run) => run[part]),
      0.5,
    ),
  );
  rows.push([name, loading.toFixed(0), judging.toFixed(0), ...ratioCells(judging / loading, 1)]);
}
printTable(rows);
await browser.close();
