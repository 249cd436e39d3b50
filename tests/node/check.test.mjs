// coin-line check gives true verdicts on programs in each language.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { solve } from '../../dist/solver.mjs';
import { coinLine, commandFile } from '../support/command.mjs';
import { needing } from '../support/compilers.mjs';

const folder = mkdtempSync(join(tmpdir(), 'coin-line-programs-'));
after(() => rmSync(folder, { recursive: true }));

function saved(name, source) {
  writeFileSync(join(folder, name), source);
  return join(folder, name);
}

function check(extension, source, ...flags) {
  const { stdout, stderr, status } = coinLine([
    'check',
    saved(`my program.${extension}`, source),
    '--json',
    ...flags,
  ]);
  assert.equal(stderr, '');
  const verdict = JSON.parse(stdout);
  assert.equal(status, verdict.status === 'right' ? 0 : 1);
  return verdict;
}

const programs = {
  py: `class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        n = len(nums)
        dp = [[0] * n for _ in range(n)]
        for i in range(n): dp[i][i] = nums[i]
        for length in range(2, n + 1):
            for i, j in enumerate(range(length - 1, n)):
                dp[i][j] = max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1])
        return dp[0][n - 1] >= 0
`,
  js: `var maximumAmount = function (n, arr) {
  const memo = new Map();
  const best = (i, j) => {
    if (i > j) return 0;
    const key = i * 10000 + j;
    if (!memo.has(key))
      memo.set(key, Math.max(arr[i] + Math.min(best(i + 2, j), best(i + 1, j - 1)),
                             arr[j] + Math.min(best(i + 1, j - 1), best(i, j - 2))));
    return memo.get(key);
  };
  return best(0, n - 1);
};
`,
  ts: `function firstWillWin(values: number[]): boolean {
  const lead: number[] = [...values];
  for (let length = 2; length <= values.length; length++)
    for (let i = 0, j = length - 1; j < values.length; i++, j++)
      lead[i] = Math.max(values[i] - lead[i + 1], values[j] - lead[i]);
  return lead[0] > 0;
}
`,
  java: `class Solution {
    public boolean predictTheWinner(int[] nums) {
        return lead(nums, 0, nums.length - 1, new Long[nums.length][nums.length]) >= 0;
    }
    private long lead(int[] a, int i, int j, Long[][] memo) {
        if (i == j) return a[i];
        if (memo[i][j] != null) return memo[i][j];
        return memo[i][j] = Math.max(a[i] - lead(a, i + 1, j, memo), a[j] - lead(a, i, j - 1, memo));
    }
}
`,
  cpp: `#include <cstdio>
typedef long long number;
number a[5001], lead[5001];
number larger(number x, number y) { return x > y ? x : y; }
int main() {
  int n;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) { long long x; scanf("%lld", &x); a[i] = x; }
  for (int i = n - 1; i >= 0; i--) {
    lead[i] = a[i];
    for (int j = i + 1; j < n; j++) lead[j] = larger(a[i] - lead[j], a[j] - lead[j - 1]);
  }
  printf("%lld\\n", (long long) lead[n - 1]);
}
`,
  cs: `public bool PredictTheWinner(int[] nums) {
    int n = nums.Length;
    var dp = new long[n, n];
    for (int i = 0; i < n; i++) dp[i, i] = nums[i];
    for (int i = n - 2; i >= 0; i--)
        for (int j = i + 1; j < n; j++)
            dp[i, j] = Math.Max(nums[i] - dp[i + 1, j], nums[j] - dp[i, j - 1]);
    return dp[0, n - 1] >= 0;
}
`,
};

const questions = {
  py: 'tie-wins',
  js: 'total',
  ts: 'strict',
  java: 'tie-wins',
  cpp: 'lead',
  cs: 'tie-wins',
};

const answerTo = {
  'tie-wins': ({ gap }) => gap >= 0,
  strict: ({ gap }) => gap > 0,
  total: ({ first }) => first,
  lead: ({ gap }) => gap,
};

function changed(extension, from, to) {
  assert.ok(programs[extension].includes(from));
  return programs[extension].replace(from, to);
}

for (const [extension, source] of Object.entries(programs)) {
  test(`a right .${extension} program is right`, needing(extension), () => {
    const { status, answers, counterexample } = check(extension, source);
    assert.deepEqual([status, answers, counterexample], ['right', questions[extension], null]);
  });
}

const mistakes = [
  ['rows that alias', 'py', '[[0] * n for _ in range(n)]', '[[0] * n] * n'],
  ['a loop that ends early', 'ts', 'length <= values.length', 'length < values.length'],
  [
    'a memo kept between calls',
    'js',
    'const memo = new Map()',
    'const memo = (globalThis.kept ??= new Map())',
  ],
  ['a wrong base case', 'java', 'return a[i];', 'return 0;'],
  [
    'greed',
    'cpp',
    'larger(a[i] - lead[j], a[j] - lead[j - 1])',
    'a[i] > a[j] ? a[i] - lead[j] : a[j] - lead[j - 1]',
  ],
  ['32-bit overflow', 'cpp', 'typedef long long', 'typedef int'],
  ['a wrong fill order', 'cs', 'int i = n - 2; i >= 0; i--', 'int i = 0; i < n - 1; i++'],
];

for (const [mistake, extension, from, to] of mistakes) {
  test(`${mistake} is found in a .${extension} program`, needing(extension), () => {
    const { status, answers, counterexample, expected, got } = check(
      extension,
      changed(extension, from, to),
    );
    assert.equal(status, 'wrong');
    assert.equal(expected, answerTo[answers](solve(counterexample)));
    assert.notEqual(got, expected);
  });
}

test('0 as the mark of an empty memo is only slow', () => {
  assert.equal(check('js', changed('js', '!memo.has(key)', '!memo.get(key)')).status, 'right');
});

test('--answers holds a program to the rule for ties', () => {
  const { status, counterexample, expected, got } = check(
    'ts',
    programs.ts,
    '--answers',
    'tie-wins',
  );
  assert.deepEqual([status, solve(counterexample).gap, expected, got], ['wrong', 0, true, false]);
});

test('Python is told the line and the cell of its first wrong value', needing('py'), () => {
  const { status, line, cell } = check('py', changed('py', 'dp[i][i] = nums[i]', 'dp[i][i] = 0'));
  assert.deepEqual([status, line, cell], ['wrong', 5, { i: 0, j: 0 }]);
});

test('an exception has its line and its input', needing('py'), () => {
  const { status, line, counterexample } = check(
    'py',
    changed('py', 'length - 1, n)', 'length - 1, n + 1)'),
  );
  assert.deepEqual([status, line, counterexample.length], ['error', 8, 2]);
});

test('a syntax error has its line', () => {
  const { status, line } = check('ts', changed('ts', '[...values]', '[...values'));
  assert.deepEqual([status, line], ['error', 2]);
});

test('a file saved on Windows is read as any other', () => {
  const bytes = Buffer.from(`\uFEFF${programs.ts.replaceAll('\n', '\r\n')}`, 'utf16le');
  assert.equal(check('ts', bytes).status, 'right');
});

test('--problem judges another problem, whose input may be a text', () => {
  const { status, answers, counterexample, got } = check(
    'js',
    'const longest = (s) => s.length;',
    '--problem',
    'palindrome',
  );
  assert.deepEqual([status, answers, counterexample.length, got], ['wrong', 'value', 2, 2]);
});

test('several entries are listed, and --entry chooses', () => {
  const source = `${programs.ts.replace('firstWillWin', 'careful')}function hasty(values: number[]) { return values[0] > 1; }`;
  const { status, stdout, stderr } = coinLine(['check', saved('two.ts', source)]);
  assert.deepEqual([status, stdout], [2, '']);
  assert.match(stderr, /--entry.*careful.*hasty/);
  assert.equal(check('ts', source, '--entry', 'hasty').status, 'wrong');
});

test('a command is run on standard input, and keeps its own flags', () => {
  const { status, stdout } = coinLine([
    'check',
    '--json',
    '--',
    'sh',
    '-c',
    'read n; read a b; echo $a',
    '-h',
  ]);
  const { counterexample, got } = JSON.parse(stdout);
  assert.deepEqual([status, got], [1, counterexample[0]]);
});

test('the verdict in words ends with a command that opens the failing input', () => {
  const source = changed('ts', '- lead[i + 1]', '+ lead[i + 1]');
  const { counterexample, expected, got } = check('ts', source);
  const { stdout } = coinLine(['check', saved('wrong.ts', source)]);
  assert.ok(
    stdout.includes(
      `Input:    [${counterexample.join(', ')}]\nExpected: ${expected}\nGot:      ${got}\n`,
    ),
    stdout,
  );
  const command = stdout.trim().split('\n').at(-1).replace('coin-line', '"$0" "$1"');
  execFileSync('sh', ['-c', command, process.execPath, commandFile], { cwd: folder });
  const element = /<coin-line [^>]*>/.exec(readFileSync(join(folder, 'failing.html'), 'utf8'))[0];
  assert.match(element, new RegExp(`"${counterexample.join(', ?')}"`));
});

test('what cannot be run is refused with status 2', () => {
  const right = saved('right.ts', programs.ts);
  for (const [args, message] of [
    [[], /Give one program/],
    [[right, '--', 'true'], /Give one program/],
    [[join(folder, 'absent.py')], /absent\.py.*no such file/],
    [[saved('program.go', 'package main')], /-- COMMAND/],
    [[saved('nothing.js', 'const answer = 42;')], /function/],
    [[right, '--problem', 'chess'], /chess/],
    [[right, '--answers', 'maybe'], /tie-wins/],
    [[right, '--entry', 'absent'], /absent/],
    [['--', 'coin-line-no-such-program'], /coin-line-no-such-program/],
  ]) {
    const { status, stdout, stderr } = coinLine(['check', ...args]);
    assert.deepEqual([status, stdout], [2, ''], `${args}`);
    assert.match(stderr, message);
  }
});

test('a missing compiler is named', () => {
  for (const [extension, name] of Object.entries({
    py: 'python3',
    java: 'javac',
    cpp: 'g++',
    cs: 'mcs',
  })) {
    const file = saved(`right.${extension}`, programs[extension]);
    const { status, stderr } = coinLine(['check', file], '', { PATH: folder });
    assert.equal(status, 2);
    assert.ok(stderr.includes(name), stderr);
  }
});
