// Keeps the address bar a link to the lesson on screen, and the history entry a copy of all that the
// reader has typed and earned, for Reload, Back and Forward.
import type { Lesson, Settings } from 'wasm:lesson';

// Safari throws past 100 writes in 30 seconds. A short burst goes out at once, so that a reload
// straight after an answer keeps it.
const mostWritesAtOnce = 30;
const millisecondsPerWrite = 500;
/** Copying a long row takes a while, so it counts as several writes. */
const charactersPerWrite = 100_000;
/** Firefox takes 16 MB in an entry. */
const mostCharactersKept = 8_000_000;

function lengthOf(saved: Settings): number {
  return saved.reduce((sum, [, value]) => sum + value.length, 0);
}

export class Address {
  readonly #optionNames: string[];
  #link = '';
  /** The address that opened the page stays until the lesson's link differs from this. */
  #firstLink: string | undefined;
  /** When the writes so far would have ended at the steady pace. */
  #busyUntil = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(optionNames: string[]) {
    this.#optionNames = optionNames;
  }

  /** The options that the page was opened with. */
  read(): Settings {
    const query = new URLSearchParams(location.search);
    return this.#optionNames.flatMap((name) => {
      const value = query.get(name);
      return value === null ? [] : [[name, value]];
    });
  }

  /** The lesson that this history entry was left with. */
  saved(): Settings | undefined {
    const saved = history.state?.coinLine;
    return Array.isArray(saved) ? saved : undefined;
  }

  /** Takes the lesson as what the present entry already shows. */
  settle(lesson: Lesson): void {
    this.#link = this.#firstLink = new URLSearchParams(lesson.link()).toString();
  }

  /** Given `before`, the present entry keeps that, and the lesson gets a new one. */
  follow(lesson: Lesson, before?: Settings): void {
    // A frame's entries would be mixed in with its host's.
    const isNewEntry = before !== undefined && parent === window;
    if (isNewEntry) this.#write('replaceState', before);
    this.#link = new URLSearchParams(lesson.link()).toString();
    if (isNewEntry) this.#write('pushState', lesson.saved());
    else if (this.#timer === undefined) this.#writeSoon(lesson);
  }

  #writeSoon(lesson: Lesson): void {
    const wait = this.#busyUntil - performance.now() - mostWritesAtOnce * millisecondsPerWrite;
    this.#timer = wait > 0 ? setTimeout(() => this.#writeSoon(lesson), wait) : undefined;
    if (wait <= 0) this.#write('replaceState', lesson.saved());
  }

  #write(method: 'replaceState' | 'pushState', saved: Settings): void {
    if (this.#link !== this.#firstLink) this.#firstLink = undefined;
    const address = new URL(location.href);
    const query = new URLSearchParams(this.#link);
    for (const [name, value] of address.searchParams) {
      if (!this.#optionNames.includes(name)) query.append(name, value);
    }
    if (this.#firstLink === undefined) address.search = query.toString();
    const length = lengthOf(saved);
    const writes = 1 + Math.min(length / charactersPerWrite, 4);
    this.#busyUntil = Math.max(this.#busyUntil, performance.now()) + writes * millisecondsPerWrite;
    const coinLine = length <= mostCharactersKept ? saved : undefined;
    try {
      history[method]({ ...history.state, coinLine }, '', address);
    } catch {
      // A sandboxed or srcdoc frame has no address of its own to change.
    }
  }
}
