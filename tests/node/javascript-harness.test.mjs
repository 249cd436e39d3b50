// Students' JavaScript and TypeScript, in the shapes that they submit.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource } from '../../tools/steps/bundle-options.mjs';

const { JavaScriptProgram } = await importSource('web/check/javascript/harness.ts');
const { stripTypes } = await importSource('web/check/javascript/typescript.ts');

function load(source) {
  const harness = new JavaScriptProgram();
  const program = harness.load(source);
  const plain = { function: '', arguments: [], input: '', startsFresh: false, records: false };
  const run = (calls, mostMilliseconds = Infinity) =>
    harness.run({ calls: calls.map((call) => ({ ...plain, ...call })), mostMilliseconds });
  const call = (name, ...values) => run([{ function: name, arguments: values }])[0];
  return { ...program, names: program.functions.map(({ name }) => name), run, call };
}

const body = '{ return row[0] + row[1]; }';
const shapes = [
  ['add', `function add(row) ${body}`],
  ['add', `/** @param {number[]} row */\r\nvar add = function (row) ${body};`],
  ['add', `\uFEFF'use strict';\nconst add = row => ${body}`],
  ['add', `add = (row) => ${body}`],
  ['add', `export default function add(row) ${body}`],
  ['add', `import { it } from 'vitest';\nexport const add = (row) => ${body}\nit('a', () => {});`],
  ['add', `const add = (row) => ${body}\nmodule.exports = { add };`],
  ['add', `exports.add = function (row) ${body}`],
  ['exports', `module.exports = function (row) ${body}`],
  ['Solution.add', `class Solution { add(row) ${body} }`],
  ['Solution.add', `export class Solution { static add(row) ${body} }`],
  ['Solution.add', `function Solution() {}\nSolution.prototype.add = function (row) ${body}`],
  ['game.add', `const game = { add(row) ${body} };`],
  ['add', `function add(row) ${body}\nfunction main() { console.log(add([1, 2])); }\nmain();`],
  ['add', `function add(row) ${body}\nconst check = (row, expected) => add(row) === expected;`],
  ['add', 'function add(row) { console.log("here"); return row[0] + row[1]; }\nadd(missing);'],
  ['add', 'function add(row) { document.write(row[0] + row[1]); }'],
];
for (const [name, source] of shapes) {
  test(`finds and calls ${JSON.stringify(source)}`, () => {
    const program = load(source);
    assert.deepEqual(program.names, [name]);
    assert.equal(program.readsInput, false);
    assert.equal(program.call(name, [3, 4]).text, '7');
  });
}

test('does not take a trace for the answer', () => {
  const { call } = load('function f(row) { for (const item of row) console.log(item); }');
  assert.equal(call('f', [3, 4]).text, 'undefined');
});

test('describes parameters and helpers', () => {
  const { functions } = load(`
    const solve = (row) => best(row, 0); // not solve(row)
    function best(row, i, j = f(1, 2), memo = {}) { return i > 0 ? 0 : best(row, 1); }`);
  const summary = functions.map(({ name, isHelper, parameters }) => [
    name,
    isHelper,
    parameters.map((it) => it.name + (it.isOptional ? '?' : '')).join(' '),
  ]);
  assert.deepEqual(summary, [
    ['solve', false, 'row'],
    ['best', true, 'row i j? memo?'],
  ]);
});

test("keeps state between calls unless told not to, and none from the program's own tests", () => {
  const { run } = load('let sum = 0;\nconst add = (x) => (sum += x);\nconsole.log(add(100));');
  const calls = [false, false, true].map((startsFresh) => ({
    function: 'add',
    arguments: [1],
    startsFresh,
  }));
  assert.deepEqual(
    run(calls).map(({ text }) => text),
    ['1', '2', '1'],
  );
  assert.equal(run(calls, 0).length, 1);
});

const answer = 'const answer = (line) => line.split(" ").map(Number).reduce((a, b) => a + b);';
const readers = [
  'console.log(answer(require("fs").readFileSync(0, "utf8").split("\\n")[1]));',
  'import * as fs from "node:fs";\nconsole.log(answer(fs.readFileSync("/dev/stdin").toString().split("\\n")[1]));',
  `const lines = [];
  require('readline').createInterface({ input: process.stdin })
    .on('line', (line) => lines.push(line)).on('close', () => console.log(answer(lines[1])));`,
  `let text = '';
  process.stdin.resume();
  process.stdin.on('data', (chunk) => { text += chunk; });
  process.stdin.on('end', () => { process.stdout.write(answer(text.split('\\n')[1]) + '\\n'); process.exit(); });`,
  `const reader = require('readline').createInterface(process.stdin);
  (async () => { let last; for await (last of reader); console.log(answer(last)); })();`,
  'readline(); print(answer(readline()));',
];
for (const reader of readers) {
  test(`gives input to ${JSON.stringify(reader)}`, () => {
    const { readsInput, run } = load(`${answer}\n${reader}`);
    assert.equal(readsInput, true);
    const results = run([{ input: '2\n3 4\n' }, { input: '1\n5\n' }]);
    assert.deepEqual(
      results.map(({ text }) => text),
      ['7\n', '5\n'],
    );
  });
}

test('names the line of a syntax error', () => {
  const { failure } = load('function f(a) {\n  a++;\n  return a +* 2;\n}\nf(1);');
  assert.deepEqual([failure.kind, failure.line], ['syntaxError', 3]);
});

for (const [kind, line, statement] of [
  ['raised', 2, 'return a.b.c;'],
  ['tooMuchOutput', 0, 'for (;;) console.log("a".repeat(1000));'],
  ['outOfMemory', 2, 'for (let text = "a"; ; ) text += text;'],
  ['tooDeep', undefined, 'return f(a) + 1;'],
]) {
  test(`ends a batch at ${kind}`, () => {
    const call = { function: 'f', arguments: [1] };
    const results = load(`function f(a) {\n${statement}\n}`).run([call, call]);
    assert.deepEqual(
      results.map((result) => result.kind),
      [kind],
    );
    if (line !== undefined) assert.equal(results[0].line, line);
  });
}

test('TypeScript keeps its lines', () => {
  const source = `import type { A } from './a';
    interface B {
      b: number;
    }
    export function f(row: number[]): number {
      return row.length > 1 ? row[0]! : (row as any).a.b;
    }`;
  const { call } = load(stripTypes(source));
  assert.equal(call('f', [5, 6]).text, '5');
  assert.equal(call('f', []).line, 6);
  assert.equal(stripTypes('let a = 1;\nlet b: = 2;').line, 2);
});
