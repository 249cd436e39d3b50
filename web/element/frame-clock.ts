// Calls for frames on demand, and measures the lesson's time between them.

export class FrameClock {
  readonly #draw: (seconds: number) => void;
  #frame: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #last: number | undefined;

  constructor(draw: (seconds: number) => void) {
    this.#draw = draw;
  }

  /** Draws at the next chance. */
  request(): void {
    clearTimeout(this.#timer);
    this.#last ??= performance.now();
    this.#frame ??= requestAnimationFrame(() => {
      const now = performance.now();
      const seconds = (now - (this.#last ?? now)) / 1000;
      this.#frame = undefined;
      this.#last = now;
      this.#draw(seconds);
    });
  }

  /** Null means that the lesson is idle, and its time stands still. */
  requestIn(seconds: number | null): void {
    if (this.#frame !== undefined) return;
    if (seconds === null) this.#last = undefined;
    else if (seconds === 0) this.request();
    else this.#timer = setTimeout(() => this.request(), seconds * 1000);
  }

  /** Drops the time since the last frame, which a step that starts now must not inherit. */
  restart(): void {
    this.#last = undefined;
    this.request();
  }

  stop(): void {
    clearTimeout(this.#timer);
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = this.#last = undefined;
  }
}
