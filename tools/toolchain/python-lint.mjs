// Ruff and mypy from conda-forge, else those on PATH.
import { join } from 'node:path';
import { needProgram } from '../shell.mjs';
import { computer, pythonLintPrefix } from './conda.mjs';

/** @param {'ruff' | 'mypy'} name */
export function pythonLinter(name) {
  const prefix = computer.hasConda && pythonLintPrefix().take();
  return prefix
    ? join(prefix, 'bin', name)
    : needProgram([name], `Install micromamba, or ${name}.`);
}
