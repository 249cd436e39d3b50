// The compiler and linters for this computer: conda-forge's where possible, else those on PATH.
import { join } from 'node:path';
import { needProgram, withFirstOnPath } from '../shell.mjs';
import { compilerPrefix, hasConda } from './conda.mjs';

/** @returns {NodeJS.ProcessEnv} */
export function nativeEnvironment() {
  if (hasConda) {
    const programs = join(compilerPrefix(), 'bin');
    // This prefix's GoogleTest links only with this prefix's compiler.
    return { ...withFirstOnPath(programs), CXX: join(programs, 'clang++') };
  }
  needProgram(['c++', 'clang++', 'g++'], 'Install micromamba, or a C++20 compiler.');
  return process.env;
}
