// The built coin-line command, for tests.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const commandFile = fileURLToPath(new URL('../../dist/cli.mjs', import.meta.url));

export function coinLine(args, input = '', env = process.env) {
  return spawnSync(process.execPath, [commandFile, ...args], {
    input,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 24,
  });
}

export async function startServer() {
  const server = spawn(process.execPath, [commandFile], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [greeting] = await once(server.stdout, 'data');
  return { address: String(greeting).match(/http:\S+/)[0], stop: () => server.kill() };
}
