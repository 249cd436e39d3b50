// The walkthrough in Firefox and WebKit. Both need a display for WebGL, such as xvfb-run gives.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { needProgram } from '../../tools/shell.mjs';
import { useSite } from '../support/site.mjs';

const site = await useSite();

async function eventually(attempt) {
  for (let tries = 300; ; tries--) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 0) throw error;
      await setTimeout(100);
    }
  }
}

async function firefox(context) {
  const executablePath = needProgram(['firefox-esr', 'firefox'], 'Install Firefox.');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    headless: false,
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: { 'webgl.force-enabled': true },
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    evaluate: (run) => page.evaluate(run),
    pressRight: () => page.keyboard.press('ArrowRight'),
    click: ({ x, y }) => page.mouse.click(x, y),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function webKit(context) {
  const port = await freePort();
  const program = needProgram(['WebKitWebDriver'], 'Install WebKitWebDriver (webkit2gtk-driver).');
  const driver = spawn(program, [`--port=${port}`], { stdio: 'ignore' });
  let base = `http://127.0.0.1:${port}/session`;
  const call = async (path, body, method = 'POST') => {
    const { value } = await (
      await fetch(base + path, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(value.message);
    return value;
  };
  context.after(() => call('', {}, 'DELETE').finally(() => driver.kill()));
  await eventually(() => fetch(`http://127.0.0.1:${port}/status`));
  base += `/${(await call('', { capabilities: {} })).sessionId}`;
  const act = (type, ...actions) => call('/actions', { actions: [{ type, id: type, actions }] });
  const right = { value: '\uE014' };
  return {
    goto: (url) => call('/url', { url }),
    evaluate: (run) => call('/execute/sync', { script: `return (${run})()`, args: [] }),
    pressRight: () => act('key', { type: 'keyDown', ...right }, { type: 'keyUp', ...right }),
    click: (point) =>
      act(
        'pointer',
        { type: 'pointerMove', ...point },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
  };
}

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

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webKit })) {
  test(`the walkthrough steps by key and by button in ${name}, and is drawn`, async (context) => {
    const browser = await launch(context);
    for (const address of [site.address, new URL('../..', import.meta.url).href.slice(0, -1)]) {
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
}
