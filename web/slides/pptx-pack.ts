// The worker in packs/pptx.js.
import { PptxFile } from './pptx.ts';
import type { PptxRequest } from './pptx-worker.ts';

const type = 'application/vnd.openxmlformats-officedocument.presentationml.presentation';

let file: PptxFile | undefined;

async function answer(request: PptxRequest): Promise<Blob | undefined> {
  if (request === 'finish') return file && new Blob([await file.finish()], { type });
  file ??= new PptxFile(request.plan);
  file.add(request.slide);
  return undefined;
}

self.onmessage = async ({ data }: MessageEvent<PptxRequest>) =>
  postMessage(await answer(data).catch((error) => new Error(String(error))));
