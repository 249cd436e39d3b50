// Serves the page, and nothing else, on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { codeOf, inWords } from './system-error.ts';

const host = '127.0.0.1';
const firstPort = 8080;
const lastPort = 8130;

// This file runs as part of dist/cli.mjs.
const root = new URL('..', import.meta.url);

const html = 'text/html; charset=utf-8';
const script = 'text/javascript; charset=utf-8';
const routes = new Map([
  ['/', { file: 'index.html', type: html }],
  ['/index.html', { file: 'index.html', type: html }],
  ['/dist/coin-line.html', { file: 'dist/coin-line.html', type: html }],
  ['/dist/coin-line.js', { file: 'dist/coin-line.js', type: script }],
]);

function routeOf(path: string) {
  const isPack = /^\/dist\/packs\/[a-z]+\.js$/.test(path);
  return isPack ? { file: path.slice(1), type: script } : routes.get(path);
}

async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const route = routeOf(request.url?.split('?')[0] ?? '');
  const body = route && (await readFile(new URL(route.file, root)).catch(() => undefined));
  if (route && body) {
    response.writeHead(200, { 'content-type': route.type, 'cache-control': 'no-cache' }).end(body);
  } else {
    response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found\n');
  }
}

/** Resolves to the page's address, on the first free port. */
export async function serve(): Promise<string> {
  for (let port = firstPort; port <= lastPort; port++) {
    try {
      await once(createServer(respond).listen(port, host), 'listening');
      return `http://${host}:${port}/`;
    } catch (error) {
      if (codeOf(error) !== 'EADDRINUSE') throw inWords(error, `listen on ${host}:${port}`);
    }
  }
  throw new Error(
    `Cannot listen on ${host}: every port from ${firstPort} to ${lastPort} is in use.`,
  );
}

/** Only for a person at a terminal with a desktop. The address is printed in any case. */
export function openInBrowser(address: string): void {
  const { platform, env, stdout } = process;
  const desktopOpener = env.DISPLAY || env.WAYLAND_DISPLAY ? 'xdg-open' : undefined;
  const opener = { darwin: 'open', win32: 'explorer' }[String(platform)] ?? desktopOpener;
  if (!opener || !stdout.isTTY) return;
  spawn(opener, [address], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
