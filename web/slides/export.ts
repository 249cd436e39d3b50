// A lesson's steps as one file, made a slide at a time so that the page stays alive.
import type { Lesson, SlidePlan, Slides } from 'wasm:lesson';
import { PackError } from '../packed/packs.ts';
import { GifWriter } from './gif.ts';
import { PptxWorker } from './pptx-worker.ts';

export type SlideFormat = 'pptx' | 'beamer' | 'gif';

interface Options {
  format: SlideFormat;
  /** As typed. Empty for all. */
  steps: string;
  signal: AbortSignal;
  onProgress(done: number, total: number): void;
}

export interface SlideWriter {
  add(index: number): unknown;
  finish(): Blob | string | Promise<Blob>;
  close?(): void;
}

function writerFor(format: SlideFormat, slides: Slides, plan: SlidePlan): SlideWriter {
  if (format === 'pptx') return new PptxWorker(slides, plan);
  if (format === 'gif') return new GifWriter(slides, plan);
  return { add: (index) => slides.addOverlay(index), finish: () => slides.beamer() };
}

/** A timer would crawl while the tab is hidden. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

async function write(slides: Slides, plan: SlidePlan, { format, signal, onProgress }: Options) {
  const cancelled = new Promise((_, reject) => signal.addEventListener('abort', reject));
  cancelled.catch(() => {});
  const writer = writerFor(format, slides, plan);
  try {
    for (let index = 0; index < plan.count; index++) {
      onProgress(index, plan.count);
      await nextTask();
      signal.throwIfAborted();
      await Promise.race([cancelled, writer.add(index)]);
    }
    onProgress(plan.count, plan.count);
    return (await Promise.race([cancelled, writer.finish()])) as Blob | string;
  } catch (cause) {
    signal.throwIfAborted();
    const isMissing = cause instanceof PackError && cause.reason === 'missingPack';
    throw new Error(isMissing ? plan.missingPack : plan.failed, { cause });
  } finally {
    writer.close?.();
  }
}

/** Rejects with a message for the reader, or with the signal's reason. */
export async function exportSlides(
  lesson: Lesson,
  options: Options,
): Promise<{ name: string; content: Blob | string }> {
  const slides = lesson.slides(options.format, options.steps);
  try {
    const plan = slides.plan();
    if ('error' in plan) throw new Error(plan.error);
    return { name: plan.name, content: await write(slides, plan, options) };
  } finally {
    slides.delete();
  }
}
