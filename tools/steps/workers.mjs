// Bundles the page's workers: as text for the page, or as packs in dist/packs/.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { root } from '../shell.mjs';
import { credit, sharedOptions } from './bundle-options.mjs';

const packs = {
  python: {
    entry: 'web/check/workers/python.ts',
    holds: 'Pyodide (MPL-2.0), CPython (PSF-2.0) and the libraries in them',
  },
  typescript: { entry: 'web/check/workers/typescript.ts', holds: 'Sucrase (MIT)' },
  pptx: {
    entry: 'web/slides/pptx-pack.ts',
    holds: 'PptxGenJS, fflate, JSZip and the libraries in it (MIT, Zlib)',
  },
};

/** @type {import('esbuild').Plugin} */
const deflatedWasm = {
  name: 'deflated-wasm',
  setup(build) {
    build.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: deflateSync(readFileSync(path)),
      loader: 'binary',
    }));
  },
};

/** @param {string} path */
async function bundleWorker(path) {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    ...sharedOptions,
    entryPoints: [path],
    format: 'iife',
    write: false,
    plugins: [deflatedWasm],
    loader: { ...sharedOptions.loader, '.zip': 'binary' },
    // Pyodide and PptxGenJS use these under Node only.
    external: ['node:*', 'ws'],
    define: { 'import.meta.url': '""' },
    logOverride: { 'direct-eval': 'silent' },
  });
  return outputFiles[0]?.text ?? '';
}

/**
 * Gives the text of a bundled script for `import script from 'worker:./script.ts'`.
 * @type {import('esbuild').Plugin}
 */
export const workerText = {
  name: 'worker-text',
  setup(build) {
    build.onResolve({ filter: /^worker:/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.slice('worker:'.length)),
      namespace: 'worker',
    }));
    build.onLoad({ filter: /./, namespace: 'worker' }, async ({ path }) => ({
      contents: await bundleWorker(path),
      loader: 'text',
    }));
  },
};

/** Each is a classic script, from which web/packed/packs.ts takes a worker's text. */
export async function writePacks() {
  const folder = join(root, 'dist', 'packs');
  mkdirSync(folder, { recursive: true });
  for (const [name, { entry, holds }] of Object.entries(packs)) {
    const script = await bundleWorker(entry);
    const pack = `${credit(holds)}\ndocument.currentScript.pack=${JSON.stringify(script)};\n`;
    writeFileSync(join(folder, `${name}.js`), pack);
  }
}
