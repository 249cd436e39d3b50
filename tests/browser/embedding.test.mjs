import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  exposeMemory,
  hostAddress,
  light,
  painted,
  pixelsOf,
  stateOf,
  useBrowser,
} from '../support/browser.mjs';
import { useSite } from '../support/site.mjs';

const open = useBrowser();
const site = await useSite();
const script = '<script src="/dist/coin-line.js"></script>';
const course = `${site.address}/web/examples/course.html`;
const thirty = (make) => Array.from({ length: 30 }, (_, index) => make(index)).join('');

test('the one-file page works from disk and makes no request', async () => {
  const address = new URL('../../dist/coin-line.html?step=3', import.meta.url).href;
  const page = await open('about:blank', { isHost: true });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(address);
  await button(page, 'Next step').click();
  assert.ok((await pixelsOf(page, light.leftTint)).count > 3000);
  assert.deepEqual(requests, [address]);
});

test('the course page sets panels and colours, and talks to a sandboxed frame', async () => {
  const page = await open(course);
  assert.equal(await page.locator('coin-line').getByRole('textbox').count(), 0);
  assert.ok((await pixelsOf(page, '#00695c')).count > 200);
  await page
    .locator('coin-line')
    .evaluate((element) => element.style.setProperty('--coin-line-left', 'navy'));
  await page.waitForTimeout(100);
  assert.ok((await pixelsOf(page, '#000080')).count > 200);

  await page.getByText('Step 0 of 11').waitFor();
  await button(page, 'Show a tie').click();
  await page.getByText('Step 16 of 16').waitFor();
  await page.locator('iframe').scrollIntoViewIfNeeded();
  await button(page.frames()[1], 'Previous step').click();
  await page.getByText('Step 15 of 16').waitFor();
  assert.ok((await pixelsOf(page.frames()[1], light.leftTint)).count > 500);
});

test('a frame obeys only its parent, sets only options, and asks an LMS for height', async () => {
  const page = await open(
    site.page(`<script>heard = []; onmessage = (event) => heard.push(event.data)</script>
    <iframe src="/dist/coin-line.html?step=0" width="400" height="300"></iframe><iframe srcdoc="sibling"></iframe>`),
    { isHost: true },
  );
  const [, lesson, sibling] = page.frames();
  await page.waitForFunction(() =>
    window.heard.some((data) => data.subject === 'lti.frameResize' && data.height > 500),
  );
  await sibling.evaluate(() => parent.frames[0].postMessage({ type: 'coin-line:next' }, '*'));
  await page.evaluate(() => {
    const options = { theme: '<img src=x>', onclick: 'alert(1)' };
    for (const message of [
      null,
      'hello',
      { type: 'coin-line:set', options },
      { type: 'coin-line:next' },
    ])
      frames[0].postMessage(message, '*');
  });
  await page.waitForFunction(() =>
    window.heard.some(({ state }) => state?.step === 1 && state.error),
  );
  await lesson.getByText('not “<img src=x>”').waitFor();
  assert.equal((await stateOf(lesson)).step, 1);
  assert.equal(await lesson.locator('[onclick], img').count(), 0);
});

test('thirty elements on a page all work', async () => {
  const page = await open(
    site.page(script + thirty((index) => `<coin-line coins="1,5,${index}" step="3"></coin-line>`)),
  );
  for (const [index, element] of (await page.locator('coin-line').all()).entries()) {
    await button(element, 'Next step').click();
    const inElement = { evaluate: (run) => page.evaluate(run), locator: () => element };
    assert.ok((await pixelsOf(inElement, light.leftTint)).count > 1000, String(index));
  }
});

test('thirty frames in sight at once all work, though a browser has only 16 contexts', async () => {
  const frame =
    '<iframe src="/dist/coin-line.html?step=3&panels=table" width="300" height="260" sandbox="allow-scripts"></iframe>';
  const page = await open(site.page(thirty(() => frame)), {
    isHost: true,
    viewport: { width: 1900, height: 1400 },
  });
  for (const each of page.mainFrame().childFrames()) {
    await each.getByRole('img').waitFor();
    await each.evaluate(() => document.querySelector('coin-line').next());
    assert.ok((await pixelsOf(each, light.leftTint)).count > 100);
  }
  assert.equal(page.frames().length, 31);
});

test('the element lets the page scroll, and leaks no global and no style', async () => {
  const page = await open(site.page(`${script}<coin-line></coin-line><p style="height: 3000px">`));
  const bare = await open(site.page(''), { isHost: true });
  const footprint = () => [
    Object.keys(window).filter((name) => !name.startsWith('__playwright')),
    document.styleSheets.length,
    document.adoptedStyleSheets.length,
    document.fonts.size,
  ];
  assert.deepEqual(await page.evaluate(footprint), await bare.evaluate(footprint));
  await page.mouse.move(300, 300);
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);
});

test('it survives being hidden and resized, and prints even if it was never in sight', async () => {
  const page = await open(hostAddress);
  const near = page.locator('#near');
  await near.evaluate((element) => element.toggleAttribute('hidden'));
  await painted(page);
  await near.evaluate((element) => {
    element.hidden = false;
    element.style.width = '400px';
  });
  await page.waitForFunction(
    () => document.querySelector('#near').shadowRoot.querySelector('canvas').width === 400,
  );
  assert.ok((await pixelsOf(page, light.leftTint)).count > 300);

  const widthDrawn = () => page.locator('#far canvas').evaluate((canvas) => canvas.width);
  assert.equal(await widthDrawn(), 300);
  await page.pdf();
  assert.ok((await widthDrawn()) > 600);
});

test('a thousand mounts and removals do not grow memory', async () => {
  const page = await open(hostAddress, { prepare: exposeMemory });
  const devtools = await page.context().newCDPSession(page);
  const churn = async (times) => {
    await page.evaluate(async (count) => {
      for (let turn = 0; turn < count; turn++) {
        const element = document.createElement('coin-line');
        element.setAttribute('random', '20');
        document.body.prepend(element);
        await element.ready;
        // Some stay long enough to be drawn.
        for (let frame = 0; turn % 100 === 0 && frame < 4; frame++)
          await new Promise(requestAnimationFrame);
        element.remove();
      }
    }, times);
    await painted(page);
    await devtools.send('HeapProfiler.collectGarbage');
    const { nodes } = await devtools.send('Memory.getDOMCounters');
    return { nodes, wasm: await page.evaluate(() => window.memory.buffer.byteLength) };
  };
  const before = await churn(200);
  const after = await churn(1000);
  assert.equal(after.wasm, before.wasm);
  assert.ok(after.nodes < before.nodes + 2000, `${before.nodes} nodes grew to ${after.nodes}`);
});

test('it works under the smallest policy, and without it names the fix', async () => {
  const body = `${script}<coin-line step="3"></coin-line>`;
  const under = (sources) =>
    site.page(body, { 'content-security-policy': `default-src 'none'; script-src ${sources}` });
  const allowed = await open(under("'self' 'wasm-unsafe-eval'"));
  await button(allowed, 'Next step').click();
  assert.ok((await pixelsOf(allowed, light.leftTint)).count > 1000);
  const blocked = await open(under("'self'"), { isHost: true, expectsErrors: true });
  await blocked.getByRole('alert').getByText("add 'wasm-unsafe-eval'").waitFor();
});
