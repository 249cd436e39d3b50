import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { startPython, test } from '../support/python-harness.mjs';
import { functionStyles, wholeProgramStyles } from './cases/python-styles.mjs';

const { load, run, result } = startPython();
const row = [8, 15, 3, 7];
const ending = ({ kind, text, line }) => [kind, text, line];
const texts = (results) => results.map(({ text }) => text);

for (const [style, source] of Object.entries(functionStyles)) {
  test(`calls a function with ${style}, recorded or not`, async () => {
    for (const records of [false, true]) {
      const called = await result(source, { arguments: [row], records });
      assert.deepEqual(ending(called), ['returned', '11', 0]);
      assert.equal(called.recording?.steps.length > 0, records);
    }
  });
}

for (const [style, source] of Object.entries(wholeProgramStyles)) {
  test(`runs a whole program with ${style}`, async () => {
    assert.equal((await load(source)).readsInput, true);
    const calls = [{ input: '4\n8 15 3 7\n' }, { input: '1\n5', records: true }];
    assert.deepEqual(texts(await run(calls)), ['11\n', '5\n']);
  });
}

test('describes parameters and helpers, and leaves out main and tests', async () => {
  const { functions, readsInput } = await load(`
def best(row, i, j: int, memo: Dict = None): return best(row, i - 1, j)
def solve(input: List[int], n, s: str): return best(input, 0, n - 1)
def alone(row): return alone(row)
def show(row): print(alone(row))
def main(argv): return solve([1], 1, '')
def test_solve(row): return solve(row, 1, '')`);
  const signature = ({ name, parameters, isHelper }) => [
    name,
    parameters.map(({ type, isOptional }) => type + (isOptional ? '?' : '')).join(' '),
    isHelper,
  ];
  assert.deepEqual(functions.map(signature), [
    ['best', 'unknown number number other?', true],
    ['solve', 'list number text', false],
    ['alone', 'unknown', false],
    ['show', 'unknown', false],
  ]);
  assert.equal(readsInput, false);
});

test('offers no function that depends on what the program reads', async () => {
  const program = await load('n = int(input())\ndef last(row): return row[n - 1]');
  assert.deepEqual([program.functions, program.readsInput], [[], true]);
  const tested = await load('def last(a): return a[n - 1]\nfor n in [1]: print(last([5]))');
  assert.deepEqual([tested.functions, tested.readsInput], [[], false]);
});

test('offers each attempt in a file, with its own helpers', async () => {
  const { functions } = await load(`
class Solution:
    def f(self, row): return helper(1)
def helper(x): return x
class Solution:
    def f(self, row): return helper(2)
    def f(self, row): return self.f(row[1:]) if row else 3
def helper(x): return -x`);
  const names = functions.filter(({ isHelper }) => !isHelper).map(({ name }) => name);
  assert.deepEqual(names, ['Solution.f', 'Solution.f#2', 'Solution.f#3']);
  const results = await run(names.map((name) => ({ function: name, arguments: [row] })));
  assert.deepEqual(texts(results), ['1', '-2', '3']);
});

test('makes a new object for each call, and new globals only when asked', async () => {
  await load(`
class Solution:
    shared = []
    def __init__(self): self.own = []
    def f(self, x):
        self.own.append(x); self.shared.append(x)
        return len(self.own), len(self.shared)`);
  const call = { function: 'Solution.f', arguments: [1] };
  const results = await run([call, { ...call, records: true }, { ...call, startsFresh: true }]);
  assert.deepEqual(texts(results), ['(1, 1)', '(1, 2)', '(1, 1)']);
});

test("globals sized from the file's own example are sized from the input", async () => {
  await load(`
arr = [8, 15, 3, 7]
n = len(arr)
dp = [0] * n
steps = [1, -1]
count = len(steps)
def f(a):
    dp[len(a) - 1] += 1
    return n, count, sum(dp)
print(f(arr))`);
  const calls = [[1], [1, 2, 3, 4, 5, 6]].map((each) => ({ function: 'f', arguments: [each] }));
  assert.deepEqual(texts(await run(calls)), ['(1, 2, 1)', '(6, 2, 1)']);
});

test('a forgotten return is None, whatever was printed', async () => {
  const source = 'def f(x):\n    print(x)\n    if x: return 1';
  assert.equal((await result(source, { arguments: [0] })).text, 'None');
});

test('a batch ends at the first failure, or when its time is spent', async () => {
  await load('def f(x): return 6 // x');
  const calls = [1, 0, 2].map((x) => ({ function: 'f', arguments: [x] }));
  assert.equal((await run(calls)).length, 2);
  assert.deepEqual(texts(await run(calls, 0)), ['6']);
});

test('says why a program does not load, and where', async () => {
  for (const [source, kind, text, line] of [
    ['def f(x):\n    print x', 'syntaxError', /^SyntaxError: Missing parentheses/, 2],
    ['\ndef f(x):\nreturn x', 'syntaxError', /^IndentationError/, 3],
    ['x = 1\nreturn x', 'syntaxError', /outside function/, 2],
    ['\nimport absent\ndef f(x): return absent.f(x)', 'raised', /No module named 'absent'/, 2],
  ]) {
    const { failure } = await load(source);
    assert.deepEqual([failure.kind, failure.line], [kind, line]);
    assert.match(failure.text, text);
  }
});

test('an exception has the line of the program, not of a library', async () => {
  for (const records of [false, true]) {
    const call = { arguments: [row], records };
    assert.deepEqual(ending(await result('def f(a):\n    n = 4\n    return a[n]', call)), [
      'raised',
      'IndexError: list index out of range',
      3,
    ]);
    assert.equal((await result('def f(a):\n    random.choice([])', call)).line, 2);
  }
});

test('ends a runaway program, and serves the next', async () => {
  const swallowing = 'try:\n            while True: BODY\n        except: pass';
  for (const [body, kind, line, mostMilliseconds = 30_000] of [
    [swallowing.replace('BODY', 'x += 1'), 'timedOut', 4, 300],
    [swallowing.replace('BODY', 'print("x" * 999)'), 'tooMuchOutput', 4],
    ['sys.setrecursionlimit(10 ** 9); f(x + 1)', 'tooDeep', 3],
    ['cache(f)(x + 1)', 'tooDeep', 3],
    ['x = [0] * 2 ** 60', 'outOfMemory', 3],
  ]) {
    const source = `def f(x):\n    while True:\n        ${body}`;
    const ended = await result(source, { arguments: [1], mostMilliseconds });
    assert.deepEqual([ended.kind, ended.line], [kind, line]);
  }
  const long = { arguments: [Array(201).fill(1)] };
  assert.equal((await result(functionStyles['implicit imports'], long)).text, '1');
});

test('files.ts lists every file of the package', () => {
  const folder = new URL('../../web/check/python/', import.meta.url);
  const listed = readFileSync(new URL('files.ts', folder), 'utf8').match(/(?<='coin_line\/)[^']+/g);
  const files = readdirSync(new URL('coin_line', folder)).filter((name) => name.endsWith('.py'));
  assert.deepEqual(listed.sort(), files.sort());
});
