// clang-tidy 22 from conda-forge, else the one on PATH.
import { join } from 'node:path';
import { needProgram } from '../shell.mjs';
import { computer, tidyPrefix } from './conda.mjs';

/**
 * `clang` is there only when it is known to write headers that this clang-tidy can read.
 * @returns {{ clangTidy: string, clang?: string }}
 */
export function tidyPrograms() {
  const prefix = computer.hasConda && tidyPrefix().take();
  if (!prefix)
    return { clangTidy: needProgram(['clang-tidy'], 'Install micromamba, or clang-tidy 22.') };
  return { clangTidy: join(prefix, 'bin', 'clang-tidy'), clang: join(prefix, 'bin', 'clang-22') };
}
