// The document's one wasm instance, started when the first lesson needs it.
import compressedFonts from 'font:all.xz';
import fontLengths from 'font:lengths.json';
import instantiate, { type Runtime } from 'wasm:lesson';
import { unpack } from '../packed/xz.ts';
import { missingFeature } from './notices.ts';
import { CanvasFonts } from './system-fonts.ts';

let systemFonts: CanvasFonts | undefined;
let loading: Promise<Runtime> | undefined;

async function loadFonts(): Promise<[ArrayBuffer[], CanvasFonts]> {
  const all = await unpack(compressedFonts);
  let end = 0;
  const files = fontLengths.map((length) => {
    end += length;
    return all.slice(end - length, end);
  });
  systemFonts = new CanvasFonts(files);
  await systemFonts.load();
  return [files, systemFonts];
}

export function loadRuntime(): Promise<Runtime> {
  if (!loading && missingFeature())
    return Promise.reject(new Error('This browser cannot run Coin Line.'));
  // The decoder takes one stream at a time, and the browser can load fonts during the second.
  loading ??= Promise.all([loadFonts(), instantiate()]).then(([[files, system], runtime]) => {
    for (const [face, file] of files.entries()) runtime.setFont(face, new Uint8Array(file));
    runtime.setSystemFonts(system);
    return runtime;
  });
  return loading;
}

/** For SVG, which names the bundle's fonts, and for a page that is all ours. */
export function addFontsToDocument(): void {
  systemFonts?.addToDocument();
}
