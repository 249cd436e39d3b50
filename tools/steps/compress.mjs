// Compresses the lesson's wasm and the fonts. xz is a fifth smaller than what a browser can unpack.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../shell.mjs';
import { emscriptenEnvironment } from '../toolchain/emscripten.mjs';
import { importSource } from './bundle-options.mjs';

/**
 * @param {string} output
 * @param {string[]} inputs which go end to end into one stream
 */
export function compress(output, inputs) {
  run('python3', ['tools/xz.py', output, ...inputs], { env: emscriptenEnvironment() });
}

/** @param {Uint8Array} wasm */
function endOfCode(wasm) {
  const codeSection = 10;
  let at = 8;
  for (let section = 0; section !== codeSection && at < wasm.length; ) {
    section = wasm[at++] ?? 0;
    let size = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = wasm[at++] ?? 0;
      size |= (byte & 0x7f) << shift;
    }
    at += size;
  }
  return at;
}

/**
 * Writes the two files that web/packed/lesson.ts unpacks.
 * @param {string} folder that holds lesson.wasm
 */
export async function compressWasm(folder) {
  /** @type {typeof import('../../web/packed/wasm-streams.ts')} */
  const { splitIntoStreams } = await importSource('web/packed/wasm-streams.ts');
  const wasm = readFileSync(join(folder, 'lesson.wasm'));
  const end = endOfCode(wasm);
  const streams = splitIntoStreams(wasm.subarray(0, end));
  const lengths = streams.map((stream) => stream.length);
  writeFileSync(join(folder, 'stream-lengths.json'), JSON.stringify(lengths));
  const sorted = join(folder, 'lesson.streams');
  writeFileSync(sorted, Buffer.concat([...streams, wasm.subarray(end)]));
  compress(`${sorted}.xz`, [sorted]);
}
