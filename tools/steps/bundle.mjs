// Bundles the TypeScript, the wasm modules and the fonts into dist/.
import { chmodSync, copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from '../shell.mjs';
import { packageProgram } from '../toolchain/packages.mjs';
import { fontFolder } from './fonts.mjs';

const credit = '/*! Coin Line, MIT licence. NOTICES.txt has the licences of what it bundles. */';
const browsers = ['chrome111', 'firefox115', 'safari16.4'];

/** @type {import('esbuild').Plugin} */
const builtFiles = {
  name: 'built-files',
  setup(build) {
    build.onResolve({ filter: /^wasm:/ }, ({ path }) => ({
      path: join(root, 'build', 'wasm', 'wasm', `${path.slice('wasm:'.length)}.mjs`),
    }));
    build.onResolve({ filter: /^font:/ }, ({ path }) => ({
      path: join(fontFolder, `${path.slice('font:'.length)}.ttf`),
    }));
    // The element adopts its style sheet as text, with nesting lowered for older browsers.
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { entryPoints: [path], minify: true, target: browsers };
      const { outputFiles } = await build.esbuild.build({ ...options, write: false });
      return { contents: outputFiles[0]?.text ?? '', loader: 'text' };
    });
  },
};

/** @type {import('esbuild').BuildOptions} */
const common = {
  absWorkingDir: root,
  banner: { js: credit },
  bundle: true,
  loader: { '.ttf': 'binary' },
  logLevel: 'warning',
  minify: true,
  plugins: [builtFiles],
  target: [...browsers, 'node20'],
};

export async function bundle() {
  const { build } = await import('esbuild');
  await Promise.all([
    // Classic scripts, because modules do not load from file://.
    build({
      ...common,
      entryPoints: { 'coin-line': 'web/element/main.ts', page: 'web/page/main.ts' },
      outdir: 'dist',
      format: 'iife',
      define: { 'import.meta.url': '""' },
    }),
    build({
      ...common,
      entryPoints: ['web/solver/solver.ts'],
      outfile: 'dist/solver.mjs',
      format: 'esm',
    }),
    build({
      ...common,
      entryPoints: ['web/cli/main.ts'],
      outfile: 'dist/cli.mjs',
      format: 'esm',
      platform: 'node',
      banner: { js: `#!/usr/bin/env node\n${credit}` },
    }),
  ]);
  chmodSync(join(root, 'dist', 'cli.mjs'), 0o755);
  run(packageProgram('tsc'), ['--project', 'web/solver']);
  copyFileSync(join(root, 'build', 'types', 'solver.d.ts'), join(root, 'dist', 'solver.d.mts'));
}
