// What the downloads weigh gzipped, and what each part adds to the page.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../tools/shell.mjs';
import { wasmFolder } from '../../tools/steps/bundle.mjs';
import { fontFolder } from '../../tools/steps/fonts.mjs';
import { gzippedKilobytes, mostKilobytes } from '../support/sizes.mjs';
import { printTable, verdict } from './measure.mjs';

const readDist = (name) => readFileSync(join(root, 'dist', name), 'utf8');

printTable([
  ['Gzipped', 'KB', 'At most', ''],
  ...Object.entries(mostKilobytes).map(([name, most]) => {
    const size = gzippedKilobytes(readDist(name));
    return [`dist/${name}`, size.toFixed(1), String(most), verdict(size <= most)];
  }),
]);

const page = readDist('coin-line.html');
const base64 = /[A-Za-z0-9+/]{1000,}=*/g;
const wasm = readFileSync(join(wasmFolder, 'lesson.streams.xz')).toString('base64');
const fonts = readFileSync(join(fontFolder, 'all.xz')).toString('base64');

/** What a stretch of base64 holds. */
function nameOf(text) {
  if (text === wasm) return 'lesson.wasm';
  if (text === fonts) return 'The fonts';
  return text.startsWith(btoa('\0as')) ? "The xz decoder's wasm" : 'Unknown';
}

const parts = [
  ...page.match(base64).map((text) => [nameOf(text), text]),
  ["Emscripten's glue, the TypeScript, CSS and HTML", page.replace(base64, '')],
];
printTable([
  ['Parts of the page, each gzipped alone', 'KB'],
  ...parts.map(([name, text]) => [name, gzippedKilobytes(text).toFixed(1)]),
]);
