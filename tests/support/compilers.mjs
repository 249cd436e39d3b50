// For tests that need the machine's own compilers.
import { findProgram } from '../../tools/shell.mjs';

const needs = { py: ['python3'], java: ['javac'], cpp: ['g++', 'clang++'], cs: ['dotnet', 'mcs'] };

/** A test's options. CI installs them all, so there a missing one is a failure. */
export function needing(extension) {
  const programs = needs[extension];
  const isMissing = programs && !findProgram(programs);
  return { skip: Boolean(isMissing) && !process.env.CI && `install ${programs[0]} to run these` };
}
