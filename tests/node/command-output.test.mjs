// What the command does when it cannot write or listen, and what --out leaves behind.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { coinLine } from '../support/command.mjs';

const command = fileURLToPath(new URL('../../dist/cli.mjs', import.meta.url));
const table = coinLine(['export', '--format', 'csv']).stdout;
const smallFiles = 'ulimit -f 1;';

/** An empty folder, and a shell in it that has the command. */
function workplace(context) {
  const cwd = mkdtempSync(join(tmpdir(), 'coin-line-'));
  context.after(() => rmSync(cwd, { recursive: true }));
  const env = { ...process.env, NODE: process.execPath, CLI: command };
  const shell = (script) =>
    spawnSync('bash', ['-o', 'pipefail', '-c', script.replaceAll('coin-line', '"$NODE" "$CLI"')], {
      cwd,
      env,
      encoding: 'utf8',
    });
  return { cwd, shell, read: (name) => readFileSync(join(cwd, name), 'utf8') };
}

function assertFails({ status, stderr }, sentence) {
  assert.match(stderr, sentence);
  assert.match(stderr, /^[^\n]+\.\n$/);
  assert.equal(status, 2);
}

test('a full disk fails every command', { skip: !existsSync('/dev/full') }, (context) => {
  const { shell } = workplace(context);
  for (const args of ['export --format svg', 'solve --coins 1', '--help', '--version', '']) {
    assertFails(
      shell(`coin-line ${args} > /dev/full`),
      /^Cannot write to standard output: no space/,
    );
  }
  assertFails(shell('coin-line export --format svg --out /dev/full'), /no space/);
  assert.ok(statSync('/dev/full').isCharacterDevice());
});

test('a write that is cut short fails', (context) => {
  const { shell } = workplace(context);
  for (const args of ['export --format svg', 'solve --coins "$(seq 3000)"']) {
    assertFails(shell(`${smallFiles} coin-line ${args} > out`), /standard output: file too large/);
  }
});

test('a slow reader gets everything, and one that stops early is no failure', (context) => {
  const { shell } = workplace(context);
  const page = coinLine(['export', '--format', 'html']).stdout;
  const slow = shell('coin-line export --format html | (sleep 1; wc -c)');
  assert.equal(Number(slow.stdout), Buffer.byteLength(page));
  for (const out of ['', '--out /dev/stdout', '--out /dev/fd/1']) {
    const { status, stdout, stderr } = shell(`coin-line export --format html ${out} | head -c 5`);
    assert.deepEqual([status, stdout, stderr], [0, page.slice(0, 5), '']);
  }
});

test('a failing --out leaves the old file whole, and no other', (context) => {
  const { cwd, shell, read } = workplace(context);
  writeFileSync(join(cwd, 'old.svg'), 'old');
  symlinkSync('old.svg', join(cwd, 'link.svg'));
  for (const name of ['old.svg', 'link.svg', 'new.svg']) {
    const failed = shell(`${smallFiles} coin-line export --format svg --out ${name}`);
    assertFails(failed, new RegExp(`^Cannot write “${name}”: file too large`));
    assert.equal(read('old.svg'), 'old');
    assert.deepEqual(readdirSync(cwd).sort(), ['link.svg', 'old.svg']);
  }
});

test("--out keeps a file's mode, and writes through links", (context) => {
  const { cwd, shell, read } = workplace(context);
  writeFileSync(join(cwd, 'old'), 'old');
  chmodSync(join(cwd, 'old'), 0o660);
  for (const target of ['old', 'missing']) {
    const link = join(cwd, `to-${target}`);
    symlinkSync(target, link);
    assert.equal(shell(`umask 022; coin-line export --format csv --out to-${target}`).status, 0);
    assert.ok(lstatSync(link).isSymbolicLink());
    assert.equal(read(target), table);
  }
  const modeOf = (name) => statSync(join(cwd, name)).mode & 0o777;
  assert.deepEqual([modeOf('old'), modeOf('missing')], [0o660, 0o644]);
});

test('--out makes no file for a folder that is missing', (context) => {
  const { cwd, shell } = workplace(context);
  assertFails(shell('coin-line export --format csv --out missing/'), /^Cannot write/);
  assert.deepEqual(readdirSync(cwd), []);
});

test('--out - and --out /dev/stdout are standard output', (context) => {
  const { cwd, shell, read } = workplace(context);
  for (const out of ['-', '/dev/stdout']) {
    shell(`{ echo before; coin-line export --format csv --out ${out}; echo after; } > all`);
    assert.equal(read('all'), `before\n${table}after\n`);
  }
  assert.deepEqual(readdirSync(cwd), ['all']);
});

test('a server that cannot listen says why', () => {
  // Really taking every port would take them from the tests that run beside this one.
  const refusingWith = (code) => `data:text/javascript,
    import { Server } from 'node:net';
    import { constants } from 'node:os';
    const error = Object.assign(new Error('raw'), { code: '${code}', errno: -constants.errno.${code} });
    Server.prototype.listen = function () {
      process.nextTick(() => this.emit('error', error));
      return this;
    };`;
  const serve = (code) =>
    spawnSync(process.execPath, ['--import', refusingWith(code), command], { encoding: 'utf8' });
  assertFails(
    serve('EADDRINUSE'),
    /^Cannot listen on 127\.0\.0\.1: every port from \d+ to \d+ is in use/,
  );
  assertFails(serve('EACCES'), /^Cannot listen on 127\.0\.0\.1:\d+: permission denied/);
});
