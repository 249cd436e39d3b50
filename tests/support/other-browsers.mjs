// Drives Firefox and WebKit. Both need a display, such as xvfb-run gives.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { needProgram } from '../../tools/shell.mjs';

export async function eventually(attempt) {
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
    evaluate: (run, ...args) => page.evaluate(run, ...args),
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
  base += `/${(await call('', { capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } } })).sessionId}`;
  const act = (type, ...actions) => call('/actions', { actions: [{ type, id: type, actions }] });
  const right = { value: '\uE014' };
  return {
    goto: (url) => call('/url', { url }),
    evaluate: (run, ...args) =>
      call('/execute/sync', { script: `return (${run})(...arguments)`, args }),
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

export const otherBrowsers = { Firefox: firefox, WebKit: webKit };
