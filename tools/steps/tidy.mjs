// clang-tidy on every C++ file, each with the flags of the build that it belongs to.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { needProgram, outputOf, root, stop } from '../shell.mjs';
import { configureBenchmarks, configureNative, configureWasm } from './cmake.mjs';

/** @param {string} preset */
function filesOf(preset) {
  const database = readFileSync(join(root, 'build', preset, 'compile_commands.json'), 'utf8');
  return new Set(/** @type {{ file: string }[]} */ (JSON.parse(database)).map(({ file }) => file));
}

/** @param {string[]} files */
export async function tidy(files) {
  const env = configureNative();
  const clangTidy = needProgram(['clang-tidy'], 'Install micromamba, or clang-tidy 21.', env);
  const nativeFiles = filesOf('native');
  configureBenchmarks();
  const benchFiles = filesOf('bench');
  // em++ adds the target and its headers itself, so the compile commands lack them.
  const emscriptenFlags = outputOf('em++', ['--cflags', '-Wno-version-check'], {
    env: configureWasm(),
  })
    .trim()
    .split(/\s+/);
  const forWasm = [
    '-p',
    'build/wasm',
    ...[...emscriptenFlags, '-Wno-unknown-warning-option'].map((flag) => `--extra-arg=${flag}`),
  ];

  /** @param {string} file */
  const flagsFor = (file) => {
    if (nativeFiles.has(file)) return ['-p', 'build/native'];
    return benchFiles.has(file) ? ['-p', 'build/bench'] : forWasm;
  };

  const waiting = [...files];
  let failures = 0;
  const work = async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const flags = flagsFor(file);
      await promisify(execFile)(clangTidy, ['--quiet', ...flags, file], { cwd: root, env }).catch(
        (error) => {
          failures++;
          console.error(error.stdout || error.message);
        },
      );
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failures > 0) stop(`clang-tidy found faults in ${failures} of ${files.length} files.`);
}
