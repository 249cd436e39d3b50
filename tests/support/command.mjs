// The built coin-line command, for tests.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const command = fileURLToPath(new URL('../../dist/cli.mjs', import.meta.url));

export function coinLine(args, input = '') {
  return spawnSync(process.execPath, [command, ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 24,
  });
}

export async function startServer() {
  const server = spawn(process.execPath, [command], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [greeting] = await once(server.stdout, 'data');
  return { address: String(greeting).match(/http:\S+/)[0], stop: () => server.kill() };
}
