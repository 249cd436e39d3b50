import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { coinLine, startServer } from '../support/command.mjs';

const json = (args, input) => JSON.parse(coinLine(['solve', '--json', ...args], input).stdout);

test('solve reads standard input, --coins or a file', (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'coin-line-'));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'row.csv'), '\ufeffcoins\r\n1\r\n5\r\n2\r\n');
  const expected = { gap: -2, first: 3, second: 5, outcome: 'loss', count: 3, moves: 'LLL' };
  assert.deepEqual(json([], '1 5 2\n'), expected);
  for (const method of ['gap', 'in-place', 'total', 'memo', 'tree', 'cached-tree', 'linear']) {
    assert.deepEqual(json(['--coins', '[1,5,2]', '--method', method]), expected);
  }
  assert.deepEqual(json([join(folder, 'row.csv')]), expected);
  assert.deepEqual(json([], Buffer.from('\ufeff1\t5\t2\r\n', 'utf16le')), expected);
  assert.deepEqual(json(['--input', 'judge'], '3\n1\n5\n2'), expected);
});

test('a row may start with a minus sign', () => {
  assert.equal(json(['--coins', '-3,4']).gap, 7);
});

test('solve speaks plainly by default', () => {
  assert.match(coinLine(['solve'], '1 5 2').stdout, /^The first player loses 3 to 5\.\n/);
});

test('solve gives each game of a file the result that it would have alone', () => {
  const printed = (args, input) => coinLine(['solve', ...args], input).stdout;
  const alone = (args) => ['1 5 2', '6 11 2 9'].map((row) => printed(args, row));
  const file = '2\n3\n1 5 2\n4\n6 11 2 9\n';
  assert.equal(printed(['--json'], file), alone(['--json']).join(''));
  const [first, second] = alone([]);
  assert.equal(printed([], file), `Game 1 of 2\n${first}\nGame 2 of 2\n${second}`);
  assert.equal(printed([], '1\n3\n1 5 2\n'), first);
});

test('solve says on standard error what it skipped', () => {
  for (const args of [['solve'], ['solve', '--json']]) {
    const clean = coinLine(args, '5\n233\n7\n');
    const { status, stdout, stderr } = coinLine(args, 'Value\nabout 10\n5\n\n233\n7\n');
    assert.deepEqual([status, stdout, clean.stderr], [0, clean.stdout, '']);
    assert.match(stderr, /“about 10” at line 2.*blank cell: line 4\.\n$/);
  }
});

test('bad input exits with 2 and one sentence', () => {
  const cases = [
    [['solve', '--coins', '1,x'], /“x” at line 1, character 3/],
    [['solve'], /no coins/],
    [['solve', 'no-such-file'], /no-such-file.*no such file/],
    [['solve', '--coins', '1', '5'], /one row/],
    [['solve', '--coins'], /needs a value/],
    [['solve', '--coins', '1', '--method', 'guess'], /“method”/],
    [['solve', '--coins', '1 '.repeat(26), '--method', 'tree'], /at most 25 coins/],
    [['solve', '--coins', `Input\n1 7\n26 ${'1 '.repeat(26)}`, '--method', 'tree'], /at most 25/],
    [['solve', '--fast'], /no option --fast/],
    [['slove'], /no command/],
    [['--json'], /no option --json/],
    [['export'], /--format/],
    [['export', '--format', 'jpeg'], /“format” takes svg/],
    [['export', '--format', 'gif'], /needs a browser/],
    [['export', '--format', 'svg', '--steps', '1-2'], /--steps goes with --format pptx/],
    [['export', '--format', 'worksheet', '--no-key=false'], /takes no value/],
    [['export', '--format', 'scorm'], /needs a name for the homework/],
    [['export', '--format', 'key', '--student', 's1'], /needs a name for the homework/],
    [['export', '--format', 'key', '--assignment', 'A'], /needs --student/],
    [['export', '--format', 'html', '--assignment', 'A', '--coins', '1'], /draws each student/],
    [['export', '--format', 'scorm', '--assignment', 'A', '--student', 's1'], /course system/],
    [['export', '--format', 'svg', '--theme', 'blue'], /“theme”/],
    [['export', '--format', 'html', '--coins', '1,</script>'], /not a number/],
    [['export', '--format', 'tikz', '--random', '41'], /at most 40 coins/],
    [['export', '--format', 'csv', '--out', 'no/such/folder'], /Cannot write/],
  ];
  for (const [args, message] of cases) {
    const { status, stdout, stderr } = coinLine(args);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, message);
    assert.match(stderr, /^[^\n]+\.\n$/);
  }
});

test("export writes every format, with the page's options as flags", () => {
  const exported = (format) =>
    coinLine(['export', '--format', format, '--coins', '-3,9,1', '--step', '4', '--theme=dark'])
      .stdout;
  assert.equal(exported('csv'), 'gap,j=0,j=1,j=2\ncoin,-3,9,1\ni=0,-3,12,-11\ni=1,,9,8\ni=2,,,1\n');
  assert.match(exported('md'), /^\| i=0 \| -3 \| 12 \| -11 \|$/m);
  assert.match(exported('svg'), /^<svg .*#1A202A.*max\(-12, 12\) = 12/s);
  assert.match(exported('tikz'), /\\begin\{tikzpicture\}.*max\(-12, 12\) = 12/s);
  assert.match(exported('worksheet'), /Answer key/);
  assert.match(exported('html'), /<coin-line coins="-3,9,1" step="4" theme="dark" /);
});

test("export writes slides, a bare picture, and a student's own sheets", () => {
  const exported = (...flags) => coinLine(['export', '--format', ...flags]).stdout;
  assert.match(exported('pptx', '--steps', '2-3'), /^PK.*ppt\/slides\/slide2\.xml/s);
  assert.doesNotMatch(exported('pptx', '--steps', '2-3'), /slide3\.xml/);
  assert.match(exported('beamer', '--steps', '2-3'), /\\begin\{frame\}/);
  assert.match(exported('tikz', '--bare'), /^\\begin\{tikzpicture\}/m);
  assert.doesNotMatch(exported('tikz', '--bare'), /documentclass/);

  const own = ['--assignment', 'Week 3', '--student', 's1001', '--random', '4'];
  const question = exported('worksheet', '--no-key', ...own);
  assert.match(question, /s1001.*\b7\b.*\b13\b/s);
  assert.match(question, /max\(/);
  assert.doesNotMatch(question, /Answer key/);
  assert.doesNotMatch(exported('worksheet', '--no-key', '--no-recurrence', ...own), /max\(/);
  assert.match(exported('key', ...own), /Answer key/);
});

test('--help and --version', () => {
  assert.match(coinLine(['--help']).stdout, /^Usage:/);
  assert.match(coinLine(['--version']).stdout, /^\d+\.\d+\.\d+\n$/);
});

test('the server gives only the page, on loopback, and moves on from a busy port', async (context) => {
  const first = await startServer();
  context.after(first.stop);
  const second = await startServer();
  context.after(second.stop);
  assert.notEqual(first.address, second.address);
  assert.match(second.address, /^http:\/\/127\.0\.0\.1:/);
  assert.match(await (await fetch(`${second.address}?coins=1`)).text(), /<coin-line/);
  assert.equal((await fetch(`${second.address}package.json`)).status, 404);
});

test('export too says what it skipped', () => {
  const { status, stderr } = coinLine(['export', '--format', 'csv', '--coins', 'l5\n5\n7']);
  assert.equal(status, 0);
  assert.match(stderr, /“l5” at line 1/);
});
