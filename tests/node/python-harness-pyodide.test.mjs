// Pyodide does not survive an overflow of its host's stack, which the machine's Python never shows.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadPyodide } from 'pyodide';

const pyodide = await loadPyodide();
const folder = new URL('../../web/check/python/coin_line/', import.meta.url);
pyodide.FS.mkdir('coin_line');
for (const name of readdirSync(folder).filter((each) => each.endsWith('.py'))) {
  pyodide.FS.writeFile(`coin_line/${name}`, readFileSync(new URL(name, folder)));
}
const runner = pyodide.pyimport('coin_line.runner');

function kindOfEnding(depth, records) {
  const call = { function: 'Solution.f', arguments: [depth], input: '', startsFresh: true };
  const calls = [{ ...call, records, mostMilliseconds: 0 }];
  return JSON.parse(runner.run(JSON.stringify({ calls, mostMilliseconds: 0 })))[0].kind;
}

for (const [way, body] of Object.entries({
  lru_cache: 'return n and self.f(n - 1)',
  'a generator': 'return n and max(self.f(k) for k in [n - 1])',
  'an exception handler': 'try: return {0: 0}[n]\n        except KeyError: return self.f(n - 1)',
})) {
  test(`recursion through ${way} goes 1,000 deep, and is stopped if endless`, () => {
    runner.load(`class Solution:\n    @lru_cache(None)\n    def f(self, n):\n        ${body}`);
    for (const records of [false, true]) {
      assert.equal(kindOfEnding(-1, records), 'tooDeep');
      assert.equal(kindOfEnding(1000, records), 'returned');
    }
  });
}
