// The document's one wasm instance, started when the first lesson needs it.
import chinese from 'font:chinese';
import mono from 'font:mono';
import monoBold from 'font:mono-bold';
import sans from 'font:sans';
import sansBold from 'font:sans-bold';
import instantiate, { type Runtime } from 'wasm:lesson';
import { missingFeature } from './notices.ts';

let loading: Promise<Runtime> | undefined;

export function loadRuntime(): Promise<Runtime> {
  if (!loading && missingFeature())
    return Promise.reject(new Error('This browser cannot run Coin Line.'));
  loading ??= instantiate().then((runtime) => {
    // In the order of FontFiles, in fonts.h.
    for (const [face, bytes] of [sans, sansBold, mono, monoBold, chinese].entries()) {
      runtime.setFont(face, bytes);
    }
    return runtime;
  });
  return loading;
}

const families = { Sans: [sans, sansBold], Mono: [mono, monoBold], Chinese: [chinese] };
const added = new Set<string>();

/** For SVG, and for Chinese where the system has none. Shadow DOM cannot keep fonts to itself. */
export function addFontsToDocument(...names: (keyof typeof families)[]): void {
  for (const name of names.filter((each) => !added.has(each))) {
    added.add(name);
    for (const [index, bytes] of families[name].entries()) {
      const weight = index === 0 ? 'normal' : 'bold';
      document.fonts.add(new FontFace(`Coin Line ${name}`, bytes, { weight }));
    }
  }
}
