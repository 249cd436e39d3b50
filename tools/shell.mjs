// Finding files, running programs and reporting progress, for every script in this folder.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** @typedef {{ cwd?: string, env?: NodeJS.ProcessEnv }} Place */

/**
 * The matching files anywhere under a folder. Both are given from the root.
 * @param {string} folder
 * @param {RegExp} pattern
 */
export function filesIn(folder, pattern) {
  const names = readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' });
  return names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
}

/** @param {string} news */
export function announce(news) {
  console.log(`coin-line: ${news}`);
}

/**
 * Ends the script with one sentence and no stack trace.
 * @param {string} sentence
 * @returns {never}
 */
export function stop(sentence) {
  console.error(`coin-line: ${sentence}`);
  process.exit(1);
}

/**
 * The first of the named programs that is on PATH.
 * @param {string[]} names
 * @param {NodeJS.ProcessEnv} [env]
 */
export function findProgram(names, env = process.env) {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * @param {string[]} names
 * @param {string} advice what to install when none is on PATH
 * @param {NodeJS.ProcessEnv} [env]
 */
export function needProgram(names, advice, env) {
  return findProgram(names, env) ?? stop(advice);
}

/**
 * Runs a program with its output on show, and tells whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {Place} [place]
 */
export function attempt(program, args, place) {
  return spawnSync(program, args, { cwd: root, stdio: 'inherit', ...place }).status === 0;
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {Place} [place]
 */
export function run(program, args, place) {
  if (!attempt(program, args, place)) stop(`${[program, ...args.slice(0, 3)].join(' ')} failed.`);
}

/**
 * What a program prints, or nothing if it cannot run.
 * @param {string} program
 * @param {string[]} args
 * @param {Place} [place]
 */
export function outputOf(program, args, place) {
  return spawnSync(program, args, { cwd: root, encoding: 'utf8', ...place }).stdout ?? '';
}

/**
 * @param {string} folder
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {NodeJS.ProcessEnv}
 */
export function withFirstOnPath(folder, env = process.env) {
  return { ...env, PATH: `${folder}${delimiter}${env.PATH}` };
}
