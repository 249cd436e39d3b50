// Handing files to the browser.
import { create } from '../element/dom.ts';

// Phones refuse larger canvases. core/view/exports/snapshot.h fits its pictures to the same side.
const largestPngSide = 4096;

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  create('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = create('img', { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  return image;
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = await imageOf(svg);
  const scale = Math.min(2, largestPngSide / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(
    Math.round(image.width * scale),
    Math.round(image.height * scale),
  );
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
