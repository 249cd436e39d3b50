// Keeps the transport in view when the lesson is taller than its box or the window. The transport's
// native controls stick to the bottom edge, over a copy of their strip of the drawing.
import { create } from './dom.ts';

export class Dock {
  readonly controls = create('div', { class: 'overlay' });
  readonly #backdrop = create('div', { class: 'backdrop', 'aria-hidden': 'true' });
  // Apart, because a copied SVG repeats the ids of the first.
  readonly #copy = this.#backdrop.attachShadow({ mode: 'closed' });
  readonly #canvas = create('canvas');
  readonly #strip = create('div', { class: 'dock' }, this.#backdrop, this.controls);
  readonly #home = create('div');
  readonly element = create('div', { class: 'dock-track' }, this.#strip, this.#home);
  readonly #drawing: HTMLElement;
  #isLifted = false;
  /** The strip's part of the drawing's height. */
  #share = 0;

  constructor(drawing: HTMLElement) {
    this.#drawing = drawing;
  }

  /** Watches until the signal aborts. */
  watch(signal: AbortSignal): void {
    const inView = new Map<Element, boolean>();
    const observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) inView.set(target, isIntersecting);
      this.#isLifted = inView.get(this.#strip) === true && !inView.get(this.#home);
      this.#strip.classList.toggle('lifted', this.#isLifted);
      this.#copyStrip();
    });
    observer.observe(this.#strip);
    observer.observe(this.#home);
    signal.addEventListener('abort', () => observer.disconnect());
  }

  /** Call it after each frame is drawn. */
  show(height: number, drawnHeight: number): void {
    this.#share = height / drawnHeight;
    const { style } = this.element.parentElement ?? this.element;
    style.setProperty('--dock-height', `${height}px`);
    this.#strip.hidden = height === 0;
    this.#copyStrip();
  }

  /** How far above its place in the drawing the event's target stands, in the window's pixels. */
  liftUnder(event: Event): number {
    if (!this.#isLifted || !event.composedPath().includes(this.#strip)) return 0;
    return this.#home.getBoundingClientRect().bottom - this.#strip.getBoundingClientRect().bottom;
  }

  #copyStrip(): void {
    const drawn = this.#drawing.firstElementChild;
    if (!this.#isLifted || !drawn) return;
    const copy =
      drawn instanceof HTMLCanvasElement ? this.#canvas : (drawn.cloneNode(true) as SVGElement);
    const height = copy === this.#canvas ? '100%' : 'var(--drawn-height)';
    Object.assign(copy.style, {
      position: 'absolute',
      bottom: '0',
      width: 'var(--drawn-width)',
      height,
    });
    if (!copy.parentNode) this.#copy.replaceChildren(copy);
    if (!(drawn instanceof HTMLCanvasElement)) return;
    this.#canvas.width = drawn.width;
    this.#canvas.height = Math.round(drawn.height * this.#share);
    this.#canvas.getContext('2d')?.drawImage(drawn, 0, this.#canvas.height - drawn.height);
  }
}
