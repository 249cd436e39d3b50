// The document's one wasm instance, started when the first lesson needs it.
import chinese from 'font:chinese';
import mono from 'font:mono';
import monoBold from 'font:mono-bold';
import sans from 'font:sans';
import sansBold from 'font:sans-bold';
import instantiate, { type Runtime } from 'wasm:lesson';

let loading: Promise<Runtime> | undefined;

export function loadRuntime(): Promise<Runtime> {
  loading ??= instantiate().then((runtime) => {
    // In the order of FontFiles, in fonts.h.
    for (const [face, bytes] of [sans, sansBold, mono, monoBold, chinese].entries()) {
      runtime.setFont(face, bytes);
    }
    return runtime;
  });
  return loading;
}

let fontsAdded = false;

/** Only SVG needs them there, and shadow DOM cannot keep fonts to itself. */
export function addFontsToDocument(): void {
  if (fontsAdded) return;
  fontsAdded = true;
  const families = {
    'Coin Line Sans': [sans, sansBold],
    'Coin Line Mono': [mono, monoBold],
    'Coin Line Chinese': [chinese],
  };
  for (const [family, files] of Object.entries(families)) {
    for (const [index, bytes] of files.entries()) {
      document.fonts.add(new FontFace(family, bytes, { weight: index === 0 ? 'normal' : 'bold' }));
    }
  }
}
