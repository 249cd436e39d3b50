// clang-tidy on every C++ file, each with the flags of the build that it belongs to.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { outputOf, root, stop } from '../shell.mjs';
import { tidyPrograms } from '../toolchain/clang-tidy.mjs';
import { configureBenchmarks, configureNative, configureWasm } from './cmake.mjs';
import { precompilePreludes } from './tidy-prelude.mjs';

/** @param {string} preset */
const folderOf = (preset) => join(root, 'build', 'lint', preset);

/**
 * Builds of its own, because clang-tidy cannot read another version's precompiled headers.
 * @param {string} preset
 */
const lintFlags = (preset) => ['-B', folderOf(preset), '-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON'];

/**
 * By default the analyzer takes 225,000 steps, or seconds, over any function that builds a string.
 * Tests get the fewest: each assertion doubles their paths, and they all run under the sanitizers.
 * @param {string} file
 */
function shortSearch(file) {
  const steps = file.startsWith(join(root, 'tests')) ? 1000 : 5000;
  return ['-Xclang', '-analyzer-config', '-Xclang', `max-nodes=${steps}`];
}

/**
 * @param {string} preset
 * @param {string[]} files
 */
function commandsOf(preset, files) {
  /** @type {import('./tidy-prelude.mjs').CompileCommand[]} */
  const all = JSON.parse(readFileSync(join(folderOf(preset), 'compile_commands.json'), 'utf8'));
  return all.filter(({ file }) => files.includes(file));
}

/** em++ adds the target and its headers itself, so the compile commands lack them. */
function emscriptenFlags() {
  // With a wrapper such as ccache, em++ would print the compiler's path among the flags.
  const env = { ...configureWasm(lintFlags('wasm')), EM_COMPILER_WRAPPER: undefined };
  const flags = outputOf('em++', ['--cflags', '-Wno-version-check'], { env });
  return [...flags.trim().split(/\s+/), '-Wno-unknown-warning-option'];
}

/**
 * @param {string[]} files
 * @param {string | undefined} clang
 * @returns {(file: string) => { preset: string, flags: string[] }}
 */
function configureBuilds(files, clang) {
  configureNative(lintFlags('native'));
  configureBenchmarks(lintFlags('bench'));
  const [native, bench] = [commandsOf('native', files), commandsOf('bench', files)];
  const preludes = clang ? precompilePreludes(clang, native) : undefined;
  const forWasm = emscriptenFlags();
  return (file) => {
    if (native.some((entry) => entry.file === file))
      return { preset: 'native', flags: preludes?.get(file) ?? [] };
    if (bench.some((entry) => entry.file === file)) return { preset: 'bench', flags: [] };
    return { preset: 'wasm', flags: forWasm };
  };
}

/**
 * Each file is checked by itself, because the analyzer and several checks pass over included files.
 * @param {string[]} files
 * @param {{ deep: boolean }} options
 */
export async function tidy(files, { deep }) {
  const { clangTidy, clang } = tidyPrograms();
  const buildOf = configureBuilds(files, clang);
  const waiting = [...files];
  let failures = 0;
  const work = async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const { preset, flags } = buildOf(file);
      const extra = [...flags, ...(deep ? [] : shortSearch(file))].map(
        (flag) => `--extra-arg=${flag}`,
      );
      const args = ['--quiet', '-p', folderOf(preset), ...extra, file];
      await promisify(execFile)(clangTidy, args, { cwd: root }).catch((error) => {
        failures++;
        console.error(error.stdout || error.message);
      });
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failures > 0) stop(`clang-tidy found faults in ${failures} of ${files.length} files.`);
}
