// Compiles and runs the code printed from recurrences, as each one's judge would call it, and
// compares its values with the engine's. Each language is compiled once.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { findProgram, root } from '../../tools/shell.mjs';
import { notations, pythonFrom, runtime } from './pseudocode.mjs';

const folder = mkdtempSync(join(tmpdir(), 'coin-line-values-'));
after(() => rmSync(folder, { recursive: true }));
execFileSync(join(root, 'build/native/tests/print_listings'), [join(folder, 'runs'), 'values']);

const write = (name, text) => writeFileSync(join(folder, name), text);
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' });
const linesOf = (text) => text.trim().split('\n');

const allRuns = readdirSync(join(folder, 'runs')).map((name, index) => {
  const read = (file) => readFileSync(join(folder, 'runs', name, file), 'utf8');
  const [method, form, input, judge] = read('call').split(' ');
  const unit = `run${index}`;
  const isForGeeks = judge === 'geeks' || form === 'keys';
  const isText = input === 'text';
  const rows = linesOf(read('rows')).map((row) =>
    isText ? String.fromCodePoint(...row.split(' ')) : row,
  );
  write(`${unit}.txt`, rows.map((row) => `${row}\n`).join(''));
  const values = linesOf(read('values'));
  const expected =
    form === 'who-wins' ? values.flatMap((lead) => [lead, `${+(lead > 0)}`]) : values;
  return { name, unit, method, form, isText, isForGeeks, code: read, expected };
});

const each = (runs, line) => runs.map(line).join('\n');
const pascalCase = (name) => name[0].toUpperCase() + name.slice(1);
const snakeCase = (name) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/** The statements that print a run's results for the row in `line`, in a language's own words. */
function callsOf(one, { solution, name = (same) => same, row, keys, count, print, bit, program }) {
  const call = (method, args = row) => `${solution}${name(method)}(${args})`;
  if (one.form === 'program') return program;
  if (one.form === 'keys') return print(call(one.method, `${keys}, ${count}`));
  if (one.form === 'who-wins') return print(call('lead')) + print(bit(call(one.method)));
  return print(call(one.method));
}

const ternary = (truth) => `(${truth} ? 1 : 0)`;

/** Each returns a line for each result of each run. */
const languages = {
  javascript: {
    needs: [],
    results(runs) {
      const block = (one) => {
        const code = one.code('javascript').replace(/^export /m, '');
        const calls = callsOf(one, {
          solution: one.isForGeeks || one.form === 'who-wins' ? 'new Solution().' : '',
          row: one.isText ? 'line' : 'numbers(line)',
          keys: '[], numbers(line)',
          count: 'numbers(line).length',
          print: (value) => `console.log(String(${value}));`,
          bit: ternary,
          program: 'function require() { return { readFileSync: () => inputOf(line) }; }',
        });
        return `for (const line of lines('${one.unit}.txt')) {\n${code}\n${calls} }`;
      };
      write(
        'main.mjs',
        `import { readFileSync } from 'node:fs';
        const lines = (file) => readFileSync(file, 'utf8').trim().split('\\n');
        const numbers = (line) => line.split(' ').map(Number);
        const inputOf = (line) => line.split(' ').length + '\\n' + line + '\\n';
        ${each(runs, block)}`,
      );
      return run(process.execPath, 'main.mjs');
    },
  },
  python: {
    needs: ['python3'],
    results(runs) {
      const block = (one) => {
        write(`${one.unit}.py`, one.code('python'));
        const calls = callsOf(one, {
          solution: `${one.unit}.Solution().`,
          name: one.form === 'who-wins' ? snakeCase : undefined,
          row: one.isText ? 'line' : 'numbers(line)',
          keys: '[], numbers(line)',
          count: 'len(numbers(line))',
          print: (value) => `print(${value}); `,
          bit: (truth) => `int(${truth})`,
          program: `sys.stdin = io.StringIO(f'{len(line.split())}\\n{line}\\n'); runpy.run_path('${one.unit}.py')`,
        });
        return [
          one.form === 'program' ? '' : `import ${one.unit}`,
          'sys.setrecursionlimit(1000)',
          `for line in pathlib.Path('${one.unit}.txt').read_text('utf8').splitlines(): ${calls}`,
        ].join('\n');
      };
      write(
        'main.py',
        `import io, pathlib, runpy, sys\nnumbers = lambda line: [int(x) for x in line.split()]\n${each(runs, block)}`,
      );
      return run('python3', '-W', 'error', 'main.py');
    },
  },
  cpp: {
    needs: [],
    lacksEmoji: true,
    results(runs) {
      const includes = new Set(runs.flatMap(({ code }) => code('cpp').match(/^#include.*/gm)));
      const block = (one) => {
        const calls = callsOf(one, {
          solution: `${one.unit}::Solution().`,
          row: one.isText ? 'line' : 'a',
          keys: 'nullptr, a.data()',
          count: 'a.size()',
          print: (value) => `std::cout << ${value} << '\\n';`,
          bit: ternary,
          program: `std::istringstream in(std::to_string(std::count(line.begin(), line.end(), ' ') + 1) + "\\n" + line + "\\n");
            std::cin.rdbuf(in.rdbuf()); ${one.unit}::main();`,
        });
        return `for (file = std::ifstream("${one.unit}.txt"); next();) { ${calls} }`;
      };
      write(
        'main.cpp',
        `${[...includes].join('\n')}
        #include <fstream>
        #include <iostream>
        #include <sstream>
        ${each(runs, ({ unit, code }) => `namespace ${unit} {\n${code('cpp')}}`)}
        std::ifstream file;
        std::string line;
        std::vector<int> a;
        bool next() {
          if (!std::getline(file, line)) return false;
          std::istringstream items(line);
          a.clear();
          for (int item; items >> item;) a.push_back(item);
          return true;
        }
        int main() { ${each(runs, block)} }`,
      );
      // Drawn recurrences compare a value with itself. An overflow or a stray index ends the run.
      const flags =
        '-std=c++17 -Wall -Werror -Wno-tautological-compare -ftrapv -D_GLIBCXX_ASSERTIONS';
      run(process.env.CXX ?? 'c++', ...flags.split(' '), 'main.cpp', '-o', 'main');
      return run(join(folder, 'main'));
    },
  },
  java: {
    needs: ['javac', 'java'],
    results(runs) {
      const block = (one) => {
        mkdirSync(join(folder, one.unit));
        write(
          `${one.unit}/${one.form === 'program' ? 'Main' : 'Solution'}.java`,
          `package ${one.unit};\n${one.code('java').replace(/^class /m, 'public class ')}`,
        );
        const calls = callsOf(one, {
          solution: `new ${one.unit}.Solution().`,
          row: one.isText ? 'line' : 'numbers(line)',
          keys: 'null, numbers(line)',
          count: 'numbers(line).length',
          print: (value) => `System.out.println(${value});`,
          bit: ternary,
          program: `feed(line); ${one.unit}.Main.main(args);`,
        });
        return `for (String line : Files.readAllLines(Paths.get("${one.unit}.txt"))) { ${calls} }`;
      };
      write(
        'Judge.java',
        `import java.io.*; import java.nio.file.*; import java.util.*;
        class Judge {
          static int[] numbers(String line) { return Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray(); }
          static void feed(String line) { System.setIn(new ByteArrayInputStream((line.split(" ").length + "\\n" + line + "\\n").getBytes())); }
          public static void main(String[] args) throws IOException { ${each(runs, block)} }
        }`,
      );
      run('javac', '-Xlint:all', '-Werror', 'Judge.java');
      return run('java', 'Judge');
    },
  },
  csharp: {
    needs: ['mcs', 'mono'],
    lacksEmoji: true,
    results(runs) {
      const block = (one) => {
        write(`${one.unit}.cs`, `namespace ${one.unit} {\n${one.code('csharp')}}`);
        const calls = callsOf(one, {
          solution: `new ${one.unit}.${one.form === 'who-wins' ? 'lintcode.' : ''}Solution().`,
          name: one.isForGeeks ? undefined : pascalCase,
          row: one.isText ? 'line' : 'Numbers(line)',
          keys: 'null, Numbers(line)',
          count: 'Numbers(line).Length',
          print: (value) => `Console.WriteLine(${value});`,
          bit: ternary,
          program: `Console.SetIn(new StringReader(line.Split(' ').Length + "\\n" + line + "\\n")); ${one.unit}.Program.Main();`,
        });
        return `foreach (string line in File.ReadAllLines("${one.unit}.txt")) { ${calls} }`;
      };
      write(
        'Judge.cs',
        `using System; using System.IO;
        class Judge {
          static int[] Numbers(string line) { return Array.ConvertAll(line.Split(' '), int.Parse); }
          static void Main() { ${each(runs, block)} }
        }`,
      );
      const sources = runs.map(({ unit }) => `${unit}.cs`);
      run('mcs', '-checked', '-warn:0', '-main:Judge', '-out:judge.exe', 'Judge.cs', ...sources);
      return run('mono', 'judge.exe');
    },
  },
};

for (const notation of notations) {
  languages[notation.file] = {
    needs: ['python3'],
    results(runs) {
      write('pseudocode.py', runtime);
      const block = (one) => {
        const code = one.code(notation.file);
        // The lead is what it holds against 0.
        const codes =
          one.form === 'who-wins' ? [code.replace(/^( {4}return .*) > 0$/m, '$1'), code] : [code];
        const modules = codes.map((text, index) => {
          const module = `${one.unit}_${notation.file.replaceAll('-', '_')}_${index}`;
          write(`${module}.py`, pythonFrom(text, notation));
          return module;
        });
        const calls = modules.map(
          (module) => `print(int(${module}.run(${one.isText ? 'line' : 'numbers(line)'})))`,
        );
        return `import ${modules.join(', ')}\nfor line in pathlib.Path('${one.unit}.txt').read_text('utf8').splitlines(): ${calls.join('; ')}`;
      };
      write(
        'main.py',
        `import pathlib\nnumbers = lambda line: [int(x) for x in line.split()]\n${each(runs, block)}`,
      );
      return run('python3', '-W', 'error', 'main.py');
    },
  };
}

for (const [language, { needs, lacksEmoji, results }] of Object.entries(languages)) {
  const missing = needs.find((program) => !findProgram([program]));
  // CI installs them all, so there a missing one is a failure.
  const skip = missing && !process.env.CI && `install ${missing} to run these`;
  test(`the ${language} printed from a recurrence gives the engine's values`, { skip }, () => {
    const runs = allRuns.filter(({ name }) => !(lacksEmoji && name.startsWith('emoji')));
    const lines = linesOf(results(runs));
    assert.ok(runs.length > 0);
    for (const { name, expected, code } of runs)
      assert.deepEqual(lines.splice(0, expected.length), expected, `${name}\n${code(language)}`);
    assert.deepEqual(lines, []);
  });
}
