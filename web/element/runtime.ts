// The document's one wasm instance, started when the first lesson needs it.
import mono from 'font:mono';
import monoBold from 'font:mono-bold';
import sans from 'font:sans';
import sansBold from 'font:sans-bold';
import instantiate, { type Runtime } from 'wasm:lesson';

let loading: Promise<Runtime> | undefined;

export function loadRuntime(): Promise<Runtime> {
  loading ??= instantiate().then((runtime) => {
    // In the order of Face, in figure.h.
    for (const [face, bytes] of [sans, sansBold, mono, monoBold].entries()) {
      runtime.setFont(face, bytes);
    }
    return runtime;
  });
  return loading;
}
