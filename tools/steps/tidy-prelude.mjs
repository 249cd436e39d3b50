// Precompiles library_headers.h for the lint, once for each set of files that are compiled alike.
import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from '../shell.mjs';

/** @typedef {{ directory: string, command: string, file: string }} CompileCommand */

const folder = join(root, 'build', 'lint', 'preludes');
const prelude = join(root, 'tools', 'cmake', 'library_headers.h');

/** For fewer files, precompiling costs more than it saves. */
const leastFiles = 4;

/** @param {CompileCommand} entry */
function compilerAndFlags({ command }) {
  const [, quoted, bare, flags = ''] = /^(?:"([^"]+)"|(\S+)) (.*) -o .* -c /.exec(command) ?? [];
  return { compiler: quoted ?? bare ?? '', flags };
}

/**
 * Flags that show another Clang the libraries of this compiler, but not its built-in headers.
 * @param {string} compiler
 */
function libraryFlags(compiler) {
  const { stderr } = spawnSync(compiler, ['-E', '-v', '-x', 'c++', '-'], { encoding: 'utf8' });
  const folders = /<\.\.\.>.*\n((?: .*\n)*)/.exec(stderr)?.[1]?.match(/\S.*/g) ?? [];
  const builtIn = folders.findIndex((path) => /\/(clang|gcc\/[^/]+)\/[\d.]+\/include$/.test(path));
  return [
    '-nostdlibinc',
    ...folders.slice(0, builtIn).map((path) => `-isystem${path}`),
    ...folders.slice(builtIn + 1).map((path) => `-idirafter${path}`),
  ];
}

/**
 * For each file that has a prelude, the compiler's flags that load it.
 * @param {string} clang
 * @param {CompileCommand[]} entries
 */
export function precompilePreludes(clang, entries) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  /** @type {Map<string, string[]>} */
  const loaders = new Map();
  for (const entry of entries) {
    if (loaders.has(entry.file)) continue;
    const { compiler, flags } = compilerAndFlags(entry);
    const alike = entries.filter((other) => compilerAndFlags(other).flags === flags);
    if (alike.length < leastFiles) continue;
    const name = join(folder, `prelude-${loaders.size}`);
    const libraries = libraryFlags(compiler);
    // The flags are quoted for a shell, and Clang reads a file of flags as a shell would.
    writeFileSync(`${name}.flags`, flags);
    const input = ['-fpch-instantiate-templates', '-x', 'c++-header', prelude];
    run(clang, [`@${name}.flags`, ...libraries, ...input, '-o', `${name}.pch`], {
      cwd: entry.directory,
    });
    for (const { file } of alike) loaders.set(file, [...libraries, '-include-pch', `${name}.pch`]);
  }
  return loaders;
}
