// What the student sees: ImGui's frame on a canvas or, without WebGL, the same figures as SVG.
import type { Frame, Lesson, Surface } from 'wasm:lesson';
import { create } from './dom.ts';
import { addFontsToDocument } from './runtime.ts';
import { paint } from './shared-canvas.ts';

/** In CSS pixels: what A4 and Letter leave between usual margins. */
const printedWidth = 660;
const secondsBetweenSvgFrames = 0.1;

export class Drawing {
  readonly #canvas = create('canvas');
  readonly element = create('div', { class: 'drawing', 'aria-hidden': 'true' }, this.#canvas);

  draw(lesson: Lesson, surface: Surface): Frame {
    const width = surface.pixelWidth / surface.pixelRatio;
    const { style } = this.element.parentElement ?? this.element;
    style.setProperty('--drawn-width', `${width}px`);
    style.setProperty('--drawn-height', `${surface.pixelHeight / surface.pixelRatio}px`);
    style.setProperty(
      '--print-zoom',
      String(this.#isOnSlide() ? 1 : Math.min(1, printedWidth / width)),
    );
    const painted = paint(lesson, surface, this.#canvas);
    if (painted) {
      if (!this.#canvas.parentNode) this.element.replaceChildren(this.#canvas);
      return painted;
    }
    addFontsToDocument();
    const frame = lesson.layOut({ ...surface, asSvg: true, reducesMotion: true });
    const svg = new DOMParser().parseFromString(frame.svg, 'image/svg+xml').documentElement;
    this.element.replaceChildren(svg);
    const { secondsToNext } = frame;
    return {
      ...frame,
      secondsToNext: secondsToNext && Math.max(secondsToNext, secondsBetweenSvgFrames),
    };
  }

  /** A deck prints each slide at its own size. */
  #isOnSlide(): boolean {
    const root = this.element.getRootNode();
    return root instanceof ShadowRoot && root.host.closest('.reveal') !== null;
  }
}
