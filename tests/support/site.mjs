// A web site on loopback, made of the checkout's files and of pages that a test writes.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { after } from 'node:test';

const types = { html: 'text/html', js: 'text/javascript', css: 'text/css' };

export async function useSite() {
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://127.0.0.1').pathname;
    const { body, headers } = pages.get(path) ?? {
      body: await readFile(new URL(`../..${path}`, import.meta.url)).catch(() => ''),
    };
    response
      .writeHead(200, { 'content-type': types[path.split('.').pop()] ?? 'text/plain', ...headers })
      .end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  after(() => server.close().closeAllConnections());
  const address = `http://127.0.0.1:${server.address().port}`;

  function page(body, headers = {}) {
    const path = `/page-${pages.size}.html`;
    pages.set(path, { body: `<!doctype html><meta charset="utf-8">${body}`, headers });
    return address + path;
  }
  return { address, page };
}
