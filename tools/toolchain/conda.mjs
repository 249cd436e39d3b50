// Compilers and C++ tools from conda-forge.
import { findProgram, run } from '../shell.mjs';
import { cached } from './cache.mjs';

const conda = findProgram(['micromamba', 'mamba', 'conda']);

export const hasConda = conda !== undefined;

/**
 * @param {string} name
 * @param {string} what
 * @param {string[]} packages
 */
function prefixWith(name, what, packages) {
  const create = ['create', '--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
  return cached(name, `${what} from conda-forge`, (prefix) =>
    run(conda ?? 'conda', [...create, '--prefix', prefix, ...packages]),
  );
}

export function compilerPrefix() {
  return prefixWith('emscripten-4.0.9', 'Emscripten, Clang, CMake and GoogleTest (about 3 GB)', [
    'emscripten=4.0.9',
    'clang-tools=21',
    'cmake',
    'ninja',
    'gtest',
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
