// dist/NOTICES.txt: the licence of everything in the bundles, quoted from what was really built.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../shell.mjs';

const sucrasePackages = [
  'sucrase',
  '@jridgewell/gen-mapping',
  '@jridgewell/resolve-uri',
  '@jridgewell/sourcemap-codec',
  '@jridgewell/trace-mapping',
  'lines-and-columns',
  'ts-interface-checker',
];

/** PptxGenJS, and what JSZip's own bundle holds. */
const pptxLicences = {
  PptxGenJS: 'node_modules/pptxgenjs/LICENSE',
  'JSZip, used under the MIT licence': 'node_modules/jszip/LICENSE.markdown',
  pako: 'node_modules/pako/LICENSE',
  "pako's port of zlib": 'tools/licences/pako-zlib.txt',
  lie: 'node_modules/lie/license.md',
  immediate: 'node_modules/immediate/LICENSE.txt',
  setimmediate: 'node_modules/setimmediate/LICENSE.txt',
};

const licences = {
  'Coin Line': 'LICENSE',
  'Dear ImGui': 'build/wasm/licences/imgui.txt',
  'stb_truetype, stb_rect_pack and stb_textedit, which Dear ImGui includes':
    'build/wasm/licences/stb.txt',
  Emscripten: 'build/wasm/licences/emscripten.txt',
  musl: 'build/wasm/licences/musl.txt',
  "LLVM's libc++, libc++abi and compiler-rt": 'build/wasm/licences/libcxx.txt',
  '@exodus/bytes, in the command only': 'node_modules/@exodus/bytes/LICENSE',
  'csv-parse, in the command only': 'node_modules/csv-parse/LICENSE',
  'csv-stringify, in the command only': 'node_modules/csv-stringify/LICENSE',
  fflate: 'node_modules/fflate/LICENSE',
  gifenc: 'node_modules/gifenc/LICENSE.md',
  // These packages hold no licence, so tools/licences/ has copies.
  'xz-decompress': 'tools/licences/xz-decompress.txt',
  'Pyodide, in packs/python.js only. Its source is at https://github.com/pyodide/pyodide':
    'tools/licences/MPL-2.0.txt',
  'CPython and the libraries in it, in packs/python.js only': 'tools/licences/cpython.txt',
  ...Object.fromEntries(
    sucrasePackages.map((name) => [
      `${name}, in packs/typescript.js and the command only`,
      `node_modules/${name}/LICENSE`,
    ]),
  ),
  ...Object.fromEntries(
    Object.entries(pptxLicences).map(([name, file]) => [
      `${name}, in packs/pptx.js and the command only`,
      file,
    ]),
  ),
  Inter: 'node_modules/@expo-google-fonts/inter/LICENSE_FONT',
  'JetBrains Mono': 'node_modules/@expo-google-fonts/jetbrains-mono/LICENSE_FONT',
  'Noto Sans SC': 'node_modules/@expo-google-fonts/noto-sans-sc/LICENSE_FONT',
};

export function writeNotices() {
  const rule = '='.repeat(80);
  const sections = Object.entries(licences).map(
    ([name, file]) =>
      `${rule}\n${name}\n${rule}\n\n${readFileSync(join(root, file), 'utf8').trim()}\n`,
  );
  writeFileSync(join(root, 'dist', 'NOTICES.txt'), sections.join('\n'));
}
