// Opens a page for a benchmark, with its frames timed.
import { timeFrames } from './probes.mjs';

export const emptyAddress = new URL('empty.html', import.meta.url).href;

/** Gives what `measure` finds after the first frame. `probes` run in the page before it loads. */
export async function visit(browser, address, measure, ...probes) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  for (const probe of [timeFrames, ...probes]) await page.addInitScript(probe);
  await page.goto(address);
  await page.waitForFunction(() => window.firstFrame, null, { polling: 100 });
  const figure = await measure(page);
  await page.close();
  return figure;
}
