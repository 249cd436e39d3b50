// Compiles and runs every listing, wrong ones too, as its judge would call it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { findProgram, root } from '../../tools/shell.mjs';
import { notations, pythonFrom, runtime } from './pseudocode.mjs';

const folder = mkdtempSync(join(tmpdir(), 'coin-line-listings-'));
after(() => rmSync(folder, { recursive: true }));
execFileSync(join(root, 'build/native/tests/print_listings'), [folder]);

const read = (...path) => readFileSync(join(folder, ...path), 'utf8');
const write = (name, text) => writeFileSync(join(folder, name), text);
const run = (program, ...args) =>
  execFileSync(program, args, { cwd: folder, encoding: 'utf8', input: read('rows.txt') });

const runs = readdirSync(join(folder, 'runs')).map((name, index) => ({
  name,
  unit: `run${index}`,
  isLintCode: /^(total|memo)/.test(name),
  code: (language) => read('runs', name, language),
}));
const each = (line) => runs.map(line).join('\n');
const functionOf = ({ isLintCode }) => (isLintCode ? 'firstWillWin' : 'predictTheWinner');

/** Each returns one line a run, with a 0 or a 1 for each row. */
const languages = {
  javascript: {
    needs: [],
    verdicts() {
      for (const { unit, code, isLintCode } of runs) {
        const entry = isLintCode ? '(a) => new Solution().firstWillWin(a)' : 'predictTheWinner';
        write(`${unit}.mjs`, `${code('javascript')}\nexport default ${entry};`);
      }
      write(
        'main.mjs',
        `import { readFileSync } from 'node:fs';
        const rows = readFileSync(0, 'utf8').trim().split('\\n').map((line) => line.split(' ').map(Number));
        ${each(({ unit }) => `import ${unit} from './${unit}.mjs'; console.log(rows.map((a) => +${unit}([...a])).join(''));`)}`,
      );
      return run(process.execPath, 'main.mjs');
    },
  },
  python: {
    needs: ['python3'],
    verdicts() {
      for (const { unit, code } of runs) write(`${unit}.py`, code('python'));
      const call = ({ unit, isLintCode }) =>
        `${unit}.Solution().${isLintCode ? 'first_will_win' : 'predictTheWinner'}(list(a))`;
      write(
        'main.py',
        `import sys\nrows = [[int(x) for x in line.split()] for line in sys.stdin]\n${each((one) => `import ${one.unit}\nprint(''.join(str(int(${call(one)})) for a in rows))`)}`,
      );
      return run('python3', '-W', 'error', 'main.py');
    },
  },
  cpp: {
    needs: [],
    verdicts() {
      const includes = new Set(runs.flatMap(({ code }) => code('cpp').match(/^#include.*/gm)));
      write(
        'main.cpp',
        `${[...includes].join('\n')}
        #include <iostream>
        #include <sstream>
        ${each(({ unit, code }) => `namespace ${unit} {\n${code('cpp')}}`)}
        int main() {
          std::vector<std::vector<int>> rows;
          for (std::string line; std::getline(std::cin, line);) {
            std::istringstream coins(line);
            rows.emplace_back();
            for (int coin; coins >> coin;) rows.back().push_back(coin);
          }
          ${each((one) => `for (auto a : rows) { std::cout << ${one.unit}::Solution().${functionOf(one)}(a); } std::cout << '\\n';`)}
        }`,
      );
      // The overflow mistake is undefined behaviour unless the compiler is told to wrap.
      run(
        process.env.CXX ?? 'c++',
        '-std=c++17',
        '-Wall',
        '-Werror',
        '-fwrapv',
        'main.cpp',
        '-o',
        'main',
      );
      return run(join(folder, 'main'));
    },
  },
  java: {
    needs: ['javac', 'java'],
    verdicts() {
      for (const { unit, code } of runs) {
        mkdirSync(join(folder, unit));
        write(
          `${unit}/Solution.java`,
          `package ${unit};\n${code('java').replace(/^class /m, 'public class ')}`,
        );
      }
      write(
        'Main.java',
        `import java.util.*;
        class Main { public static void main(String[] args) {
          List<int[]> rows = new ArrayList<>();
          for (Scanner in = new Scanner(System.in); in.hasNextLine();) rows.add(Arrays.stream(in.nextLine().split(" ")).mapToInt(Integer::parseInt).toArray());
          ${each((one) => `for (int[] a : rows) System.out.print(new ${one.unit}.Solution().${functionOf(one)}(a.clone()) ? 1 : 0); System.out.println();`)}
        } }`,
      );
      run('javac', '-Xlint:all', '-Werror', 'Main.java');
      return run('java', 'Main');
    },
  },
  csharp: {
    needs: ['mcs', 'mono'],
    verdicts() {
      for (const { unit, code } of runs)
        write(`${unit}.cs`, `namespace ${unit} {\n${code('csharp')}}`);
      const call = ({ unit, isLintCode }) =>
        isLintCode
          ? `${unit}.lintcode.Solution().FirstWillWin`
          : `${unit}.Solution().PredictTheWinner`;
      write(
        'Main.cs',
        `using System; using System.Linq;
        class Program { static void Main() {
          var rows = Console.In.ReadToEnd().Trim().Split('\\n').Select(line => line.Split(' ').Select(int.Parse).ToArray());
          ${each((one) => `Console.WriteLine(string.Concat(rows.Select(a => new ${call(one)}(a) ? "1" : "0")));`)}
        } }`,
      );
      run(
        'mcs',
        '-warnaserror',
        '-out:main.exe',
        'Main.cs',
        ...runs.map(({ unit }) => `${unit}.cs`),
      );
      return run('mono', 'main.exe');
    },
  },
};

for (const notation of notations) {
  languages[notation.file] = {
    needs: ['python3'],
    verdicts() {
      write('pseudocode.py', runtime);
      const module = ({ unit }) => `${unit}_${notation.file.replaceAll('-', '_')}`;
      for (const one of runs)
        write(`${module(one)}.py`, pythonFrom(one.code(notation.file), notation));
      write(
        'main.py',
        `import sys\nrows = [[int(x) for x in line.split()] for line in sys.stdin]\n${each((one) => `import ${module(one)}\nprint(''.join(str(int(${module(one)}.run(a))) for a in rows))`)}`,
      );
      return run('python3', '-W', 'error', 'main.py');
    },
  };
}

for (const [language, { needs, verdicts }] of Object.entries(languages)) {
  const missing = needs.find((program) => !findProgram([program]));
  // CI installs them all, so there a missing one is a failure.
  const skip = missing && !process.env.CI && `install ${missing} to run these`;
  test(`the ${language} listings give the solver's verdicts`, { skip }, () => {
    const lines = verdicts().trim().split('\n');
    assert.ok(runs.length > 0);
    for (const [index, { name }] of runs.entries())
      assert.equal(lines[index], read('runs', name, 'verdicts'), name);
  });
}

test('the rows tell every wrong listing from the right one', () => {
  const wrong = runs.filter(
    ({ name }) => !/^(gap|in-place|total|memo|tree|cached-tree|linear)/.test(name),
  );
  assert.equal(wrong.length, 11);
  for (const { name } of wrong)
    assert.notEqual(read('runs', name, 'verdicts'), read('runs', 'gap', 'verdicts'), name);
});
