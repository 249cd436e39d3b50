// Whether enough of a lesson is on screen for a key press to be meant for it.

/** In CSS pixels. Less than this is a sliver at the edge of the window. */
const leastHeightSeen = 120;

function isEnough(seen: number, whole: number): boolean {
  return seen > 0 && seen >= Math.min(leastHeightSeen, whole / 2);
}

export class Visibility {
  readonly #box: HTMLElement;
  #isClipped = false;

  constructor(box: HTMLElement) {
    this.#box = box;
  }

  /** Only an observer sees past a frame or a scrolling panel, but its word comes a frame late. */
  watch(signal: AbortSignal): void {
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { intersectionRect, boundingClientRect } of entries)
          this.#isClipped = !isEnough(intersectionRect.height, boundingClientRect.height);
      },
      { threshold: Array.from({ length: 21 }, (_, index) => index / 20) },
    );
    const lookAgain = () => {
      this.#isClipped = false;
      observer.disconnect();
      observer.observe(this.#box);
    };
    lookAgain();
    // Both may come straight after a scroll that brought the lesson into view.
    for (const name of ['pointerdown', 'focusin'])
      this.#box.addEventListener(name, lookAgain, { signal });
    signal.addEventListener('abort', () => observer.disconnect());
  }

  get isOnScreen(): boolean {
    const { top, bottom, height } = this.#box.getBoundingClientRect();
    return !this.#isClipped && isEnough(Math.min(bottom, innerHeight) - Math.max(top, 0), height);
  }
}
