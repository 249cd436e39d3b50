// Feeds ImGui from the element's own pointer events.
import type { Lesson } from 'wasm:lesson';
import type { Dock } from './dock.ts';

interface Point {
  x: number;
  y: number;
}

const wheelPixelsPerDoubling = 140;
const largestWheelTurn = 60;

export class Pointers {
  readonly #stage: HTMLElement;
  readonly #dock: Dock;
  readonly #lesson: Lesson;
  readonly #fingers = new Map<number, Point>();
  #isPinching = false;

  /** Hovering is followed over the whole stage; presses and the wheel only over the picture. */
  constructor(
    stage: HTMLElement,
    picture: HTMLElement,
    dock: Dock,
    lesson: Lesson,
    changed: () => void,
  ) {
    this.#dock = dock;
    this.#stage = stage;
    this.#lesson = lesson;
    const listen = <Name extends keyof HTMLElementEventMap>(
      target: HTMLElement,
      name: Name,
      handle: (event: HTMLElementEventMap[Name]) => void,
    ) => {
      const handleAndRedraw = (event: HTMLElementEventMap[Name]) => {
        handle(event);
        changed();
      };
      target.addEventListener(name, handleAndRedraw, { passive: false });
    };
    listen(stage, 'pointermove', (event) => this.#move(event));
    listen(stage, 'pointerleave', (event) => lesson.removePointer(event.pointerType === 'touch'));
    listen(picture, 'pointerdown', (event) => this.#press(event, picture));
    listen(picture, 'pointerup', (event) => this.#lift(event));
    listen(picture, 'pointercancel', (event) => {
      this.#abandonPress();
      this.#lift(event);
    });
    listen(picture, 'wheel', (event) => this.#turnWheel(event));
  }

  /** In the stage's own pixels, even inside a scaled slide. */
  #pointOf(event: MouseEvent): Point {
    const box = this.#stage.getBoundingClientRect();
    const scale = this.#stage.clientWidth / box.width;
    const y = event.clientY + this.#dock.liftUnder(event);
    return { x: (event.clientX - box.left) * scale, y: (y - box.top) * scale };
  }

  #press(event: PointerEvent, picture: HTMLElement): void {
    if (event.button !== 0) return;
    picture.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, this.#pointOf(event));
    if (this.#fingers.size > 1) {
      this.#isPinching = true;
      this.#abandonPress();
      return;
    }
    this.#move(event);
    this.#lesson.pressPointer(true);
  }

  #move(event: PointerEvent): void {
    const point = this.#pointOf(event);
    const before = this.#fingers.get(event.pointerId);
    if (!this.#isPinching)
      this.#lesson.movePointer(point.x, point.y, event.pointerType === 'touch');
    if (!before) return;
    this.#fingers.set(event.pointerId, point);
    const other = [...this.#fingers.values()].find((finger) => finger !== point);
    if (!other) return;
    const spread = (finger: Point) =>
      Math.max(1, Math.hypot(finger.x - other.x, finger.y - other.y));
    this.#lesson.gesture(
      (point.x + other.x) / 2,
      (point.y + other.y) / 2,
      (point.x - before.x) / 2,
      (point.y - before.y) / 2,
      spread(point) / spread(before),
    );
  }

  #lift(event: PointerEvent): void {
    if (!this.#fingers.delete(event.pointerId) || this.#fingers.size > 0) return;
    this.#isPinching = false;
    this.#lesson.pressPointer(false);
  }

  /** A press that ends nowhere is no tap. */
  #abandonPress(): void {
    this.#lesson.removePointer(true);
    this.#lesson.pressPointer(false);
  }

  /** The plain wheel scrolls the page. A touchpad's pinch arrives as a wheel with Ctrl held. */
  #turnWheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const { x, y } = this.#pointOf(event);
    const turn = Math.max(-largestWheelTurn, Math.min(largestWheelTurn, event.deltaY));
    this.#lesson.gesture(x, y, 0, 0, 2 ** (-turn / wheelPixelsPerDoubling));
  }
}
