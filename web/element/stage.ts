// One lesson on the page: its canvas, its native controls and its text, kept in step with the wasm.
import type { Control, Frame, Lesson, Runtime, Surface } from 'wasm:lesson';
import { CodeView } from './code-view.ts';
import { create, setAttribute } from './dom.ts';
import { Drawing } from './drawing.ts';
import { Errands } from './errands.ts';
import { FrameClock } from './frame-clock.ts';
import { HostColours } from './host-colours.ts';
import { isNativeKey, lessonKey } from './keys.ts';
import { Mirror } from './mirror.ts';
import { Overlay } from './overlay.ts';
import { Pointers } from './pointer.ts';
import { RowField } from './row-field.ts';
import { addFontsToDocument } from './runtime.ts';
import { release } from './shared-canvas.ts';
import type { Score } from './state.ts';
import { measure, watch } from './surroundings.ts';

/** The element, as its stage knows it. */
export interface Host {
  element: HTMLElement;
  isFullPage: boolean;
  changed(): void;
  scored(score: Score): void;
  needsHeight(pixels: number): void;
}

export class Stage {
  readonly lesson: Lesson;
  readonly element = create('div', { class: 'stage', tabindex: '-1' });
  readonly #runtime: Runtime;
  readonly #host: Host;
  readonly #drawing = new Drawing();
  readonly #colours = new HostColours(() => this.#clock.request());
  readonly #errands: Errands;
  readonly #code = new CodeView();
  readonly #mirror = new Mirror();
  readonly #clock = new FrameClock((seconds) => this.#draw(seconds));
  readonly #row: RowField;
  readonly #overlay: Overlay;
  #watching: AbortController | undefined;
  #inSight = false;
  #codeBox: Control | undefined;
  #narrated = '';
  #isScored = false;

  constructor(runtime: Runtime, host: Host) {
    this.#runtime = runtime;
    this.#host = host;
    this.lesson = new runtime.Lesson();
    this.#row = new RowField({
      typed: (text) => this.command((lesson) => lesson.type(text)),
      pasted: (longText) => {
        if (longText) this.lesson.paste(longText);
        this.#submit();
      },
      entered: () => this.#submit(),
    });
    const picture = create('div', { class: 'picture', role: 'img' });
    const given = {
      field: this.#row.field,
      note: this.#row.note,
      code: this.#code.element,
      picture,
    };
    this.#overlay = new Overlay(given, {
      activate: (id, value) => this.activate(id, value),
      fill: (id, text) => this.command((lesson) => lesson.fill(id, text)),
    });
    new Pointers(this.element, picture, this.lesson, () => this.#clock.request());
    this.element.addEventListener('keydown', (event) => this.takeKey(event));
    const parts = [this.#drawing, this.#overlay, this.#mirror, this.#colours];
    this.element.append(...parts.map((part) => part.element));
    this.#errands = new Errands(this, host, this.#code);
  }

  command(change: (lesson: Lesson) => void): void {
    change(this.lesson);
    this.#catchUp();
  }

  activate(controlId: string, value: number): void {
    this.command((lesson) => lesson.activate(controlId, value));
    this.#errands.run(controlId);
  }

  shows(controlId: string): boolean {
    return this.#overlay.has(controlId);
  }

  /** A key that the lesson or one of its controls uses goes no further, say to a slide deck. */
  takeKey(event: KeyboardEvent): boolean {
    const key = lessonKey(event);
    const isTaken = key !== undefined && this.lesson.press(key);
    if (isTaken || isNativeKey(event)) event.stopPropagation();
    // Even at an end, a clicker must not turn the slider or the menu that has the focus.
    const [target] = event.composedPath();
    const wouldTurn =
      key?.match(/^(Page|Arrow)/) &&
      (target instanceof HTMLInputElement || target instanceof HTMLSelectElement);
    if (isTaken || wouldTurn) event.preventDefault();
    if (isTaken) this.#catchUp();
    return isTaken;
  }

  start(): void {
    if (this.#watching) return;
    this.#watching = new AbortController();
    // The observer's first word comes a frame late, which a page of its own need not wait for.
    this.#inSight = this.#host.isFullPage && parent === window;
    const changed = () => this.#clock.request();
    const sighted = (inSight: boolean) => {
      this.#inSight = inSight;
      this.#clock.restart();
    };
    const printing = () => this.#print();
    watch(this.element, this.#row.note, { changed, sighted, printing }, this.#watching.signal);
  }

  stop(): void {
    this.#watching?.abort();
    this.#watching = undefined;
    this.#inSight = false;
    this.#clock.stop();
    release(this.#runtime, this.lesson);
    this.lesson.shelve();
  }

  #submit(): void {
    this.command((lesson) => lesson.submit());
    // Hands the keys back to the lesson, and puts a phone's keyboard away.
    if (!this.lesson.narration().textIsBad) this.element.focus({ preventScroll: true });
  }

  #catchUp(): void {
    this.#row.showText(this.lesson.text());
    if (this.#watching) this.#clock.restart();
    this.#narrate(true);
  }

  #surface(): Surface | undefined {
    const surface = measure(this.element, this.#row.note, this.#colours.read());
    return surface.pixelWidth > 0 && surface.pixelHeight > 0 ? surface : undefined;
  }

  #draw(seconds: number): void {
    const surface = this.#watching && this.#surface();
    if (!this.#inSight || !surface) {
      release(this.#runtime, this.lesson);
      if (surface) this.#show(this.lesson.layOut(surface));
      this.#clock.requestIn(null);
      return;
    }
    this.lesson.tick(seconds);
    const frame = this.#drawing.draw(this.#runtime, this.lesson, surface);
    this.#show(frame);
    this.#clock.requestIn(frame.secondsToNext);
    // Last, because a listener may do anything, even remove the element.
    this.#narrate(false);
  }

  /** A lesson out of sight may never have been drawn, and printing will not wait for a frame. */
  #print(): void {
    const surface = this.#surface();
    if (!surface) return;
    const onPaper = { ...surface, prefersDark: false, reducesMotion: true };
    this.#show(this.#drawing.draw(this.#runtime, this.lesson, onPaper));
    this.#clock.request();
  }

  #show(frame: Frame): void {
    const { style, classList } = this.element;
    for (const [name, rgb] of Object.entries(frame.colours)) {
      style.setProperty(`--${name}`, `#${rgb.toString(16).padStart(6, '0')}`);
    }
    style.setProperty('--scale', String(frame.scale));
    style.setProperty('--least-height', `${frame.leastHeight}px`);
    style.colorScheme = frame.dark ? 'dark' : 'light';
    classList.toggle('zoomed', frame.isZoomed);
    this.#overlay.show(frame.controls);
    const codeBox = frame.controls.find((control) => control.role === 'code');
    if (codeBox !== this.#codeBox) this.#code.keepLitInView();
    this.#codeBox = codeBox;
    this.#host.needsHeight(frame.leastHeight);
  }

  #narrate(isCommand: boolean): void {
    const narration = this.lesson.narration();
    const narrated = JSON.stringify(narration);
    if (!isCommand && narrated === this.#narrated) return;
    this.#narrated = narrated;
    setAttribute(this.element, 'lang', narration.languageTag);
    if (narration.languageTag !== 'en') addFontsToDocument('Chinese');
    this.#row.showNote(narration);
    // Nobody can follow hundreds of steps a second, and the DOM could not keep up either.
    if (isCommand || !narration.racing) {
      this.#mirror.show(narration.story, this.lesson.mirror());
      this.#code.show(this.lesson.code());
    }
    if (!narration.presenting) this.#errands.leaveFullscreen();
    const newScore = this.#isScored ? null : narration.score;
    this.#isScored = narration.score !== null;
    this.#host.changed();
    if (newScore) this.#host.scored(newScore);
  }
}
