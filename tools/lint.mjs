// npm run lint -- [--deep] [path...], and with --fix, npm run format.
import { join, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { announce, filesIn, needProgram, root, run, stop } from './shell.mjs';
import { tidy } from './steps/tidy.mjs';
import { nativeEnvironment } from './toolchain/native.mjs';
import { installPackages, packageProgram } from './toolchain/packages.mjs';
import { pythonLinter } from './toolchain/python-lint.mjs';

const { values, positionals: paths } = parseArgs({ strict: false });
const { fix, deep, ...unknown } = values;
if (Object.keys(unknown).length > 0) stop('the usage is npm run lint -- [--deep] [path...].');

/**
 * The code panel's programs are written as for a judge, and their own test compiles them.
 * @param {string} path
 */
const isListing = (path) => /listings[\\/]cpp[\\/]/.test(path);

const cppFiles = ['core', 'wasm', 'tests']
  .flatMap((folder) => filesIn(folder, /\.(h|cpp)$/))
  .filter((path) => !isListing(path))
  .map((path) => join(root, path));

/** @param {string} path a file or a folder */
function sourcesIn(path) {
  const sources = cppFiles.filter(
    (file) => file.endsWith('.cpp') && (file + sep).startsWith(resolve(root, path) + sep),
  );
  return sources.length > 0 ? sources : stop(`there is no .cpp file at ${path}.`);
}

const tidied = new Set((paths.length > 0 ? paths : ['.']).flatMap(sourcesIn));

installPackages();
announce('running Biome');
run(packageProgram('biome'), ['check', '--error-on-warnings', ...(fix ? ['--write'] : [])]);

announce('running clang-format');
const advice = 'Install micromamba, or clang-format 21.';
const clangFormat = needProgram(['clang-format'], advice, nativeEnvironment());
run(clangFormat, [...(fix ? ['-i'] : ['--dry-run', '--Werror']), ...cppFiles]);

announce('running Ruff');
const inPythonFolder = { cwd: join(root, 'web', 'check', 'python') };
run(pythonLinter('ruff'), ['check', ...(fix ? ['--fix-only'] : [])], inPythonFolder);
run(pythonLinter('ruff'), ['format', ...(fix ? [] : ['--check'])], inPythonFolder);

if (!fix) {
  announce('running mypy');
  run(pythonLinter('mypy'), [], inPythonFolder);
  announce('running tsc');
  run(packageProgram('tsc'), []);
  announce('running clang-tidy');
  await tidy([...tidied], { deep: Boolean(deep) });
}
