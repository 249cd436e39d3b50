// The compiler and linters for this computer: conda-forge's where possible, else those on PATH.
import { join } from 'node:path';
import { needProgram, withFirstOnPath } from '../shell.mjs';
import { clangPrefix, computer, emscriptenPrefix } from './conda.mjs';
import { firstThatWorks, nativeRoutes } from './routes.mjs';

/** The folder of conda-forge's programs, or nothing where those on PATH must do. */
export function condaPrograms() {
  const routes = { condaEmscripten: emscriptenPrefix(), condaClang: clangPrefix() };
  const prefix = firstThatWorks(nativeRoutes(computer).map((name) => routes[name]));
  return prefix && join(prefix, 'bin');
}

/** @returns {NodeJS.ProcessEnv} */
export function nativeEnvironment() {
  const programs = condaPrograms();
  // This prefix's GoogleTest links only with this prefix's compiler.
  if (programs) return { ...withFirstOnPath(programs), CXX: join(programs, 'clang++') };
  needProgram(['c++', 'clang++', 'g++'], 'Install micromamba, or a C++20 compiler.');
  return process.env;
}
