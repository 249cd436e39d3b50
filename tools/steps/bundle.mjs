// Bundles the TypeScript, the wasm modules and the fonts into dist/.
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, stop } from '../shell.mjs';
import { browsers, credit, importSource, sharedOptions } from './bundle-options.mjs';
import { compressWasm } from './compress.mjs';
import { fontFolder } from './fonts.mjs';
import { workerText, writePacks } from './workers.mjs';

export const wasmFolder = join(root, 'build', 'wasm', 'wasm');

const runtime = 'Emscripten and musl (MIT), libc++ (Apache-2.0 WITH LLVM-exception)';
const imgui = 'Dear ImGui and stb (MIT)';
const fonts = 'Inter, JetBrains Mono and Noto Sans SC (OFL-1.1)';
const xz = 'xz-decompress (MIT)';
const decoder = '@exodus/bytes (MIT)';

/** @type {import('esbuild').Plugin} */
const builtFiles = {
  name: 'built-files',
  setup(build) {
    build.onResolve({ filter: /^wasm:solver$/ }, () => ({ path: join(wasmFolder, 'solver.mjs') }));
    build.onResolve({ filter: /^wasm:lesson$/ }, () => ({
      path: join(root, 'web', 'packed', 'lesson.ts'),
    }));
    build.onResolve({ filter: /^built:/ }, ({ path }) => ({
      path: join(wasmFolder, path.slice('built:'.length)),
    }));
    // Base64 hides a file's patterns from a server's gzip, so these are compressed first.
    build.onLoad({ filter: /\.xz$/ }, ({ path }) => ({
      contents: readFileSync(path),
      loader: 'binary',
    }));
    build.onResolve({ filter: /^font:/ }, ({ path }) => ({
      path: join(fontFolder, path.slice('font:'.length)),
    }));
    // The element adopts its style sheet as text, with nesting lowered for older browsers.
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { entryPoints: [path], minify: true, target: browsers };
      const { outputFiles } = await build.esbuild.build({ ...options, write: false });
      return { contents: outputFiles[0]?.text ?? '', loader: 'text' };
    });
  },
};

const common = { ...sharedOptions, plugins: [builtFiles, workerText] };

/** Makes dist/coin-line.html as Share makes a saved page, but with no lesson of its own. */
async function writePage() {
  const script = readFileSync(join(root, 'dist', 'coin-line.js'), 'utf8');
  if (/<\/script|<!--/i.test(script))
    stop('The bundle holds text that would end an inline script.');
  const { standalonePage } = await importSource('web/share/markup.ts');
  writeFileSync(join(root, 'dist', 'coin-line.html'), standalonePage(script, []));
}

export async function bundle() {
  const { build } = await import('esbuild');
  await compressWasm(wasmFolder);
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  await Promise.all([
    // A classic script, because modules do not load from file://. web/share/origin.ts uses the name.
    build({
      ...common,
      entryPoints: ['web/main.ts'],
      outfile: 'dist/coin-line.js',
      format: 'iife',
      define: { 'import.meta.url': '""' },
      banner: {
        js: `(function coinLineBundle() {${credit(imgui, runtime, xz, 'gifenc and fflate (MIT)', fonts)}`,
      },
      footer: { js: '})();' },
    }),
    build({
      ...common,
      entryPoints: ['web/solver/solver.ts'],
      outfile: 'dist/solver.mjs',
      format: 'esm',
      banner: { js: credit(runtime) },
    }),
    build({
      ...common,
      entryPoints: ['web/cli/main.ts'],
      outfile: 'dist/cli.mjs',
      format: 'esm',
      platform: 'node',
      // As in the pack. Its entry for Node would bring in a second copy of Node's streams.
      alias: { jszip: 'jszip/dist/jszip.min.js' },
      banner: {
        js: [
          '#!/usr/bin/env node',
          credit(
            imgui,
            runtime,
            xz,
            decoder,
            'Sucrase, PptxGenJS, JSZip, fflate, csv-parse and csv-stringify (MIT)',
          ),
          // xz-decompress requires one of Node's modules.
          "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
        ].join('\n'),
      },
    }),
    writePacks(),
  ]);
  await writePage();
  chmodSync(join(root, 'dist', 'cli.mjs'), 0o755);
}
