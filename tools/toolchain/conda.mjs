// Compilers and linters from conda-forge.
import { attempt, findProgram } from '../shell.mjs';
import { cached } from './cache.mjs';

const conda = findProgram(['micromamba', 'mamba', 'conda']);

/** @type {import('./routes.mjs').Computer} */
export const computer = {
  platform: process.platform,
  arch: process.arch,
  hasConda: conda !== undefined,
};

const nativeTools = ['clang-tools=21', 'cmake', 'ninja', 'gtest'];

/**
 * @param {string} name
 * @param {string} what
 * @param {string[]} packages
 */
function prefixWith(name, what, packages) {
  const create = ['create', '--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
  return cached(name, `${what} from conda-forge`, (prefix) =>
    attempt(conda ?? 'conda', [...create, '--prefix', prefix, ...packages]),
  );
}

export function emscriptenPrefix() {
  return prefixWith('emscripten-4.0.9', 'Emscripten, Clang, CMake and GoogleTest (about 3 GB)', [
    'emscripten=4.0.9',
    ...nativeTools,
  ]);
}

/** For where conda-forge's Emscripten cannot be had. */
export function clangPrefix() {
  return prefixWith('clang-21', 'Clang, CMake and GoogleTest', [
    'clangxx=21',
    'compiler-rt=21',
    ...nativeTools,
  ]);
}

/** Apart from the compiler, whose package pins a Binaryen that fails every optimised link. */
export function binaryenPrefix() {
  return prefixWith('binaryen-121', 'Binaryen', ['binaryen=121']);
}

/** Apart from the compiler, because the build and the tests do without it. */
export function benchmarkPrefix() {
  return prefixWith('benchmark-1.9', 'Google Benchmark', ['benchmark=1.9']);
}

/** Newer than the compiler: before version 22, every check walks the whole standard library. */
export function tidyPrefix() {
  return prefixWith('clang-tidy-22', 'clang-tidy (about 1 GB)', ['clang-tools=22', 'clang-22']);
}

export function pythonLintPrefix() {
  return prefixWith('ruff-0.16-mypy-2.3', 'Ruff and mypy', ['ruff=0.16', 'mypy=2.3']);
}
