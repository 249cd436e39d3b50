// Inside a reveal.js deck, the lessons on show have the clicker, and pause when they are left.
import { backKeys, forwardKeys, lessonKey } from './keys.ts';

export interface DeckLesson {
  element: HTMLElement;
  takeKey(event: KeyboardEvent): boolean;
  setOnSlide(isOnSlide: boolean, slidesIn: boolean): void;
}

/** Other slides, and the kinds of fragment that hide their content before or after their turn. */
const hidden = [
  'section.past',
  'section.future',
  '.fragment:not(.visible, .grow, .shrink, .strike, [class*=fade-out], [class*=highlight-])',
  '.fragment.fade-out.visible',
  '.fragment:is(.current-visible, .fade-in-then-out):not(.current-fragment)',
].join();

const deckEvents = [
  'ready',
  'slidechanged',
  'fragmentshown',
  'fragmenthidden',
  'overviewshown',
  'overviewhidden',
  'paused',
  'resumed',
];

class Deck {
  readonly #root: Element;
  /** Whether each was on show when last looked at. */
  readonly #lessons = new Map<DeckLesson, boolean | undefined>();
  /** The one that the speaker clicked, which goes before the rest. */
  #clicked: DeckLesson | undefined;

  constructor(root: Element) {
    this.#root = root;
    // The deck updates its classes after it has sent the event. A timer could come after the next key.
    for (const name of deckEvents)
      root.addEventListener(name, () => queueMicrotask(() => this.#follow()));
  }

  add(lesson: DeckLesson, signal: AbortSignal): void {
    this.#lessons.set(lesson, undefined);
    signal.addEventListener('abort', () => this.#lessons.delete(lesson));
    const choose = () => {
      this.#clicked = lesson;
    };
    lesson.element.addEventListener('pointerdown', choose, { signal });
    // Each lesson keeps a listener alive, and the first speaks for all.
    const route = (event: KeyboardEvent) => this.#onShow()[0] === lesson && this.#route(event);
    document.addEventListener('keydown', route, { capture: true, signal });
    this.#follow();
  }

  /** In reading order. */
  #onShow(): DeckLesson[] {
    if (!this.#root.matches('.ready:not(.overview, .paused)')) return [];
    const follows = (one: DeckLesson, other: DeckLesson) =>
      other.element.compareDocumentPosition(one.element) & Node.DOCUMENT_POSITION_FOLLOWING;
    return [...this.#lessons.keys()]
      .filter(({ element }) => !element.closest(hidden))
      .sort((one, other) => (follows(one, other) ? 1 : -1));
  }

  #follow(): void {
    const onShow = this.#onShow();
    for (const [lesson, wasOnShow] of this.#lessons) {
      const { element } = lesson;
      const isOnShow = onShow.includes(lesson);
      if (!isOnShow) element.blur();
      // The overview and a blackout take the keys, but leave the lesson where it is.
      if (isOnShow === wasOnShow || (!isOnShow && !element.closest(hidden))) continue;
      this.#lessons.set(lesson, isOnShow);
      lesson.setOnSlide(isOnShow, isOnShow && wasOnShow === false);
      if (lesson === this.#clicked) this.#clicked = undefined;
      // Setting it again starts the lesson that was paused while it was hidden.
      const autoplay = element.getAttribute('autoplay');
      if (isOnShow && autoplay !== null) element.setAttribute('autoplay', autoplay);
    }
    if (!onShow.some(({ element }) => element.matches(':focus-within'))) onShow[0]?.element.focus();
  }

  /** Forward goes through the lessons in reading order, and back in reverse. */
  #route(event: KeyboardEvent): void {
    const key = lessonKey(event) ?? '';
    if (!forwardKeys.includes(key) && !backKeys.includes(key)) return;
    const lessons = this.#onShow();
    const path = event.composedPath();
    // A click beside the lessons takes the focus away, but should not take the clicker.
    const isOurs =
      event.target === document.body || lessons.some(({ element }) => path.includes(element));
    if (!isOurs || path.some((node) => node instanceof HTMLDialogElement)) return;
    if (backKeys.includes(key)) lessons.reverse();
    if (this.#clicked) lessons.unshift(this.#clicked);
    const taker = lessons.find((lesson) => lesson.takeKey(event));
    if (taker !== this.#clicked) this.#clicked = undefined;
    if (!taker) return;
    event.stopImmediatePropagation();
    if (!taker.element.matches(':focus-within')) taker.element.focus();
  }
}

const decks = new WeakMap<Element, Deck>();

export function followDeck(lesson: DeckLesson, signal: AbortSignal): void {
  const root = lesson.element.closest('.reveal');
  if (!root) return;
  const deck = decks.get(root) ?? new Deck(root);
  decks.set(root, deck);
  deck.add(lesson, signal);
}
