// What all the scripts of dist/ have in common.
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../shell.mjs';

export const browsers = ['chrome111', 'firefox115', 'safari16.4'];

/** @type {import('esbuild').BuildOptions} */
export const sharedOptions = {
  absWorkingDir: root,
  bundle: true,
  loader: { '.html': 'text', '.py': 'text', '.java': 'text', '.cs': 'text', '.h': 'text' },
  logLevel: 'warning',
  minify: true,
  target: [...browsers, 'node20'],
};

/** @param {string[]} parts what the bundle holds of other people's work */
export function credit(...parts) {
  return `/*! Coin Line (MIT), with ${parts.join(', ')}. NOTICES.txt in its package has the licences. */`;
}

/**
 * Lets a build script use a module of web/, which Node cannot read as it is.
 * @param {string} path from the root
 */
export async function importSource(path) {
  const { build } = await import('esbuild');
  const outfile = join(root, 'build', `${basename(path, '.ts')}.mjs`);
  await build({ ...sharedOptions, entryPoints: [path], outfile, format: 'esm' });
  return import(pathToFileURL(outfile).href);
}
