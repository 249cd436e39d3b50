// Hands slides to the worker of packs/pptx.js. pptxgenjs writes a file in one go, which on the
// page's own thread would freeze it and could not be cancelled.
import type { NativeSlide, SlidePlan, Slides } from 'wasm:lesson';
import { loadPack } from '../packed/packs.ts';

/** Each is answered: the last with the file, or with an Error. */
export type PptxRequest = { plan: SlidePlan; slide: NativeSlide } | 'finish';

export class PptxWorker {
  #worker: Worker | undefined;
  #isClosed = false;

  constructor(
    private readonly slides: Slides,
    private readonly plan: SlidePlan,
  ) {}

  add(index: number): Promise<unknown> {
    return this.#ask({ plan: this.plan, slide: this.slides.shapes(index) });
  }

  finish(): Promise<Blob> {
    return this.#ask('finish');
  }

  close(): void {
    this.#isClosed = true;
    this.#worker?.terminate();
  }

  async #ask(request: PptxRequest): Promise<Blob> {
    const script = await loadPack('pptx');
    return new Promise((resolve, reject) => {
      if (this.#isClosed) return;
      const address = this.#worker
        ? ''
        : URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
      this.#worker ??= new Worker(address);
      this.#worker.onmessage = ({ data }) => {
        URL.revokeObjectURL(address);
        data instanceof Error ? reject(data) : resolve(data);
      };
      this.#worker.onerror = reject;
      this.#worker.postMessage(request);
    });
  }
}
