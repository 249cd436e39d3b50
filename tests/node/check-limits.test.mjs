// coin-line check stops a program that runs away, and leaves no process or file behind.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { commandFile } from '../support/command.mjs';

/** Starts the command in a folder of its own, with an empty temporary folder. */
function start(context, args, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'coin-line-limits-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const temporary = join(folder, 'temporary');
  mkdirSync(temporary);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const child = spawn(process.execPath, [commandFile, 'check', ...args], {
    cwd: folder,
    env: { ...process.env, TMPDIR: temporary },
  });
  let output = '';
  child.stdout.on('data', (text) => {
    output += text;
  });
  const idFile = join(folder, 'ids');
  const ids = () => (existsSync(idFile) && readFileSync(idFile, 'utf8').match(/\d+/g)) || [];
  const ended = once(child, 'close').then(async ([status, signal]) => {
    assert.deepEqual(readdirSync(temporary), []);
    await until(() => !ids().some(isRunning));
    return { status, signal, output };
  });
  return { child, ids, ended };
}

/** A process that has ended, but that nobody has waited for, is in the state Z. */
function isRunning(id) {
  try {
    process.kill(Number(id), 0);
    return !existsSync('/proc') || !/\) Z /.test(readFileSync(`/proc/${id}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    assert.ok(tries < 1000, `never true: ${condition}`);
    await setTimeout(20);
  }
}

/** Leaves a grandchild and a temporary file. */
const litter = (then) => [
  '--',
  'sh',
  '-c',
  `sleep 100 & : >"$TMPDIR/litter"; echo $! $$ >>ids; ${then}`,
];

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  test(`${signal} leaves nothing behind`, async (context) => {
    const { child, ids, ended } = start(context, litter('wait'));
    await until(() => ids().length > 0);
    child.kill(signal);
    assert.equal((await ended).signal, signal);
  });
}

test('a closed pipe leaves nothing behind', async (context) => {
  const { child, ids, ended } = start(context, litter('echo 7'));
  child.stdout.destroy();
  assert.equal((await ended).status, 1);
  assert.ok(ids().length > 0);
});

test('endless output is cut off', async (context) => {
  const { status, output } = await start(context, litter('yes')).ended;
  assert.equal(status, 1);
  assert.match(output, /prints too much/);
});

test('an endless loop is a timeout', async (context) => {
  const files = { 'loop.js': 'function firstWillWin(values) { for (;;); }' };
  const { status, output } = await start(context, ['loop.js', '--json'], files).ended;
  assert.deepEqual([status, JSON.parse(output).status], [1, 'timeout']);
});
