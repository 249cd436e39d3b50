// Slides as a GIF that loops. Each frame holds only the pixels that changed.
import type { SlidePlan, Slides } from 'wasm:lesson';
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { imageOf } from '../share/files.ts';

const width = 1280;
const unchanged = 255;
const keepsLastFrame = 1;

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
    const changed = new Uint8Array(pixels.filter((pixel, at) => pixel !== before[at]).buffer);
    const palette = quantize(changed, unchanged);
    const colours = applyPalette(changed, palette);
    const indices = new Uint8Array(pixels.length);
    for (let at = 0, next = 0; at < pixels.length; at++)
      indices[at] = pixels[at] === before[at] ? unchanged : (colours[next++] ?? 0);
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
