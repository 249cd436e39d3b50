// Parts of web/ that dist/ does not export, bundled for a test.
import { build } from 'esbuild';
import { root } from '../../tools/shell.mjs';

export async function bundled(path, options) {
  const settings = { absWorkingDir: root, entryPoints: [path], bundle: true, write: false };
  return (await build({ ...settings, ...options })).outputFiles[0].text;
}
