// Slides as a GIF that loops. Each frame holds only the pixels that changed.
import type { SlidePlan, Slides } from 'wasm:lesson';
import { applyPalette, GIFEncoder } from 'gifenc';
import { imageOf } from '../share/files.ts';

const width = 1280;
const unchanged = 255;
const keepsLastFrame = 1;

/** The commonest colours, exactly. Averaged ones would give a cell another tint in each frame. */
function commonestOf(pixels: Uint32Array): number[] {
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  return [...counts]
    .sort((one, other) => other[1] - one[1])
    .slice(0, unchanged)
    .map(([pixel]) => pixel);
}

export class GifWriter {
  readonly #encoder = GIFEncoder();
  readonly #height: number;
  #before = new Uint32Array();

  constructor(
    private readonly slides: Slides,
    plan: SlidePlan,
  ) {
    this.#height = (width * plan.height) / plan.width;
  }

  async add(index: number): Promise<void> {
    const { svg, milliseconds } = this.slides.frame(index);
    const pixels = await this.#pixelsOf(svg);
    const before = this.#before;
    this.#before = pixels;
    const changed = pixels.filter((pixel, at) => pixel !== before[at]);
    const commonest = commonestOf(changed);
    const exact = new Map(commonest.map((pixel, place) => [pixel, place]));
    const palette = commonest.map((pixel) => [
      pixel & 255,
      (pixel >> 8) & 255,
      (pixel >> 16) & 255,
    ]);
    const nearest = applyPalette(new Uint8Array(changed.buffer), palette);
    const indices = new Uint8Array(pixels.length).fill(unchanged);
    let next = 0;
    pixels.forEach((pixel, at) => {
      if (pixel === before[at]) return;
      indices[at] = exact.get(pixel) ?? nearest[next] ?? 0;
      next++;
    });
    while (palette.length <= unchanged) palette.push([0, 0, 0]);
    this.#encoder.writeFrame(indices, width, this.#height, {
      palette,
      delay: milliseconds,
      transparent: index > 0,
      transparentIndex: unchanged,
      dispose: keepsLastFrame,
    });
  }

  finish(): Blob {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytes()], { type: 'image/gif' });
  }

  async #pixelsOf(svg: string): Promise<Uint32Array<ArrayBuffer>> {
    const canvas = new OffscreenCanvas(width, this.#height);
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new RangeError('out of memory');
    context.drawImage(await imageOf(svg), 0, 0, width, this.#height);
    return new Uint32Array(context.getImageData(0, 0, width, this.#height).data.buffer);
  }
}
