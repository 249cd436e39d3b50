// The npm packages. Scripts import them only after this has run.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, root, run, stop } from '../shell.mjs';

export function installPackages() {
  if (Number.parseInt(process.versions.node, 10) < 20) stop('Install Node.js 20 or later.');
  const wanted = readFileSync(join(root, 'package-lock.json'), 'utf8');
  const installed = join(root, 'node_modules', '.installed-lock');
  if (existsSync(installed) && readFileSync(installed, 'utf8') === wanted) return;
  announce('fetching the npm packages');
  // Scripts would run `prepare` again, and a global install would pass its --global on to here.
  run('npm', ['ci', '--ignore-scripts', '--include=dev', '--global=false', '--dry-run=false']);
  writeFileSync(installed, wanted);
}

/** @param {string} name a program that one of the packages provides */
export function packageProgram(name) {
  return join(root, 'node_modules', '.bin', name);
}
