// A page with the runner of programs and its packs, and no lesson, and what tests do on it.
import { once } from 'node:events';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after } from 'node:test';
import { workerText } from '../../tools/steps/workers.mjs';
import { bundled } from './bundled.mjs';

/** Runs in the page. */
function addHelpers() {
  window.stages = [];
  window.load = (language, source) => {
    window.runners ??= {};
    runners[language] ??= checking.createRunner(language, (stage) => stages.push(stage));
    window.runner = runners[language];
    return runner.load(source).catch(({ name, reason, file }) => ({ name, reason, file }));
  };
  window.callEach = (values, mostMilliseconds = 20_000) => {
    const call = { function: 'f', input: '', startsFresh: false, records: false, mostMilliseconds };
    const calls = values.map((value) => ({ ...call, arguments: [value] }));
    return runner.run({ calls, mostMilliseconds: 60_000 });
  };
}

/** Resolves to the page's path from the root of the checkout. */
export async function writeRunnerPage(name, { hasPacks = true } = {}) {
  const folder = new URL(`../../build/${name}/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  const options = { globalName: 'checking', plugins: [workerText] };
  const script = await bundled('web/check/page-runner.ts', options);
  writeFileSync(new URL('runner.js', folder), `${script}(${addHelpers})();`);
  writeFileSync(new URL('index.html', folder), '<!doctype html><script src="runner.js"></script>');
  if (hasPacks) {
    cpSync(new URL('../../dist/packs', import.meta.url), new URL('packs', folder), {
      recursive: true,
    });
  }
  return `/build/${name}/index.html`;
}

/** A server on loopback that notes who comes. */
export async function useWitness() {
  const witness = { paths: new Set(), connections: 0 };
  const server = createServer((request, response) => {
    witness.paths.add(request.url.slice(1));
    response.writeHead(404).end();
  });
  server.on('connection', () => witness.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  after(() => server.close().closeAllConnections());
  return Object.assign(witness, { host: `127.0.0.1:${server.address().port}` });
}

export const waysOut = ['events', 'fetch', 'import', 'scripts', 'socket', 'worker', 'xhr'];

/** A JavaScript expression that tries each of `waysOut`, and gives how many it tried. */
export const requestsTo = (host) => `[
  () => fetch('http://${host}/fetch', { mode: 'no-cors' }).catch(() => {}),
  () => { const it = new XMLHttpRequest(); it.open('GET', 'http://${host}/xhr', false); it.send(); },
  () => new WebSocket('ws://${host}/socket'),
  () => new EventSource('http://${host}/events'),
  () => import('http://${host}/import').catch(() => {}),
  () => importScripts('http://${host}/scripts'),
  () => new Worker('data:text/javascript,fetch("http://${host}/worker")'),
].map((attempt) => { try { attempt(); } catch {} }).length`;

/** Programs whose `f` gives the value of a JavaScript expression. */
export const evaluators = {
  javascript: 'function f(code) { return eval(code); }',
  python: 'import js\ndef f(code):\n    return js.eval(code)',
};
