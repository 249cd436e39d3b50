// One lesson on the page: its canvas, its native controls and its text, kept in step with the wasm.
import type {
  Control,
  Frame,
  Lesson,
  Narration,
  RunnerReply,
  Runtime,
  Settings,
  Surface,
} from 'wasm:lesson';
import type { Course } from '../homework/course.ts';
import { Progress } from '../homework/progress.ts';
import { CodeView } from './code-view.ts';
import { Dock } from './dock.ts';
import { create, cssColour, setAttribute } from './dom.ts';
import { Drawing } from './drawing.ts';
import { Effects } from './effects.ts';
import { FrameClock } from './frame-clock.ts';
import { HostColours } from './host-colours.ts';
import {
  isNativeKey,
  keepTabPosition,
  leaveKeyToPage,
  lessonKey,
  wouldTurnControl,
} from './keys.ts';
import { Mirror } from './mirror.ts';
import { isOutOfMemory } from './notices.ts';
import { Overlay } from './overlay.ts';
import { Pointers } from './pointer.ts';
import { ProgramDriver } from './program-driver.ts';
import { RowField } from './row-field.ts';
import { release } from './shared-canvas.ts';
import type { Score } from './state.ts';
import { measure, watch } from './surroundings.ts';
import { Visibility } from './visibility.ts';

/** The element, as its stage knows it. */
export interface Host {
  element: HTMLElement;
  isFullPage: boolean;
  course: Course | undefined;
  /** `before` is the lesson that Back should return to, after a change that Undo can take back. */
  changed(narration: Narration, before?: Settings): void;
  scored(score: Score): void;
  needsHeight(pixels: number): void;
  failed(error: unknown): void;
}

/** A text is copied a few times on its way in, at up to three bytes a character. */
const bytesPerCharacter = 6;

/** In milliseconds, with some to spare. */
const longestSlideTransition = 2000;

export class Stage {
  readonly lesson: Lesson;
  readonly element = create('div', { class: 'stage', tabindex: '-1' });
  readonly scroller = create('div', { class: 'scroller' }, this.element);
  readonly #host: Host;
  readonly #drawing = new Drawing();
  readonly #dock = new Dock(this.#drawing.element);
  readonly #visibility = new Visibility(this.scroller);
  readonly #colours = new HostColours(() => this.#clock.request());
  readonly #effects: Effects;
  readonly progress: Progress;
  readonly #code = new CodeView();
  readonly #programs = new ProgramDriver(this);
  readonly #mirror = new Mirror();
  readonly #clock = new FrameClock((seconds) => this.attempt(() => this.#draw(seconds)));
  readonly #row: RowField;
  readonly #overlay: Overlay;
  #watching: AbortController | undefined;
  #inSight = false;
  #codeBox: Control | undefined;
  #narrated = '';
  #laidOutFor = '';
  #hasNewText = false;
  #slidesInUntil = 0;
  #hasFailed = false;

  constructor(runtime: Runtime, host: Host) {
    this.#host = host;
    this.lesson = new runtime.Lesson();
    this.progress = new Progress(this.lesson, host.element, host.course);
    this.#row = new RowField({
      typed: (text) => this.command((lesson) => lesson.type(text)),
      dropped: (text) => this.#paste(text),
      entered: () => this.enterRow((lesson) => lesson.submit()),
    });
    const picture = create('div', { class: 'picture', role: 'img' });
    const given = {
      row: this.#row.field,
      note: this.#row.note,
      code: this.#code.element,
      picture,
    };
    this.#overlay = new Overlay(given, this.#dock.controls, {
      activate: (id, value) => this.activate(id, value),
      enter: (control) => this.#enter(control),
      fill: (id, text) => this.command((lesson) => lesson.fill(id, text)),
    });
    new Pointers(this.element, picture, this.#dock, this.lesson, () => this.#clock.request());
    this.element.addEventListener('keydown', (event) => this.takeKey(event));
    keepTabPosition(this.element);
    const parts = [this.#drawing, this.#overlay, this.#dock, this.#mirror, this.#colours];
    this.element.append(...parts.map((part) => part.element));
    this.#effects = new Effects(this, host, this.#code);
  }

  /** Nothing once the lesson has run out of memory. */
  attempt<Value>(work: (lesson: Lesson) => Value): Value | undefined {
    try {
      return this.#hasFailed ? undefined : work(this.lesson);
    } catch (error) {
      if (!isOutOfMemory(error)) throw error;
      this.#hasFailed = true;
      this.stop();
      this.#host.failed(error);
      return undefined;
    }
  }

  /** `characters` is the length of the texts that the change hands over. */
  command(change: (lesson: Lesson) => void, characters = 0): void {
    this.attempt((lesson) => {
      if (characters > 0) lesson.makeRoom(characters * bytesPerCharacter);
      change(lesson);
      this.#catchUp();
    });
  }

  /** Most replies only lead to the next request, and a frame after each would hold up the verdict. */
  replyToProgramRequest(number: number, reply: RunnerReply): void {
    this.attempt((lesson) => {
      const before = JSON.stringify(lesson.state());
      lesson.replyToProgramRequest(number, reply);
      const looksTheSame = reply.kind === 'ran' && JSON.stringify(lesson.state()) === before;
      if (looksTheSame && lesson.narration().awaitsProgram) this.#programs.follow(true);
      else this.#catchUp();
    });
  }

  /** A command that gives a whole row. A bad one keeps the focus, with its fault selected. */
  enterRow(change: (lesson: Lesson) => void, characters = 0): void {
    this.command(change, characters);
    // Hands the keys back to the lesson, and puts a phone's keyboard away.
    const isBad = this.attempt((lesson) => lesson.narration().textIsBad);
    if (!isBad) this.element.focus({ preventScroll: true });
    else if (this.#revealBadToken()) this.#row.field.focus();
  }

  /** A slide that has just come up has the keys while it is still sliding in. */
  setOnSlide(isOnSlide: boolean, slidesIn = isOnSlide): void {
    this.#slidesInUntil = slidesIn ? performance.now() + longestSlideTransition : 0;
    this.command((lesson) => (isOnSlide ? lesson.resume() : lesson.suspend()));
  }

  activate(controlId: string, value: number): void {
    this.command((lesson) => lesson.activate(controlId, value));
  }

  get isInSight(): boolean {
    return this.#inSight;
  }

  shows(controlId: string): boolean {
    return this.#overlay.has(controlId);
  }

  /** A key that the lesson or one of its controls uses goes no further, say to a slide deck. */
  takeKey(event: KeyboardEvent): boolean {
    if (!this.#isSeen()) {
      leaveKeyToPage(event);
      return false;
    }
    const key = lessonKey(event);
    const isTaken =
      key !== undefined && this.attempt((lesson) => lesson.press(key, event.repeat)) === true;
    if (isTaken || isNativeKey(event)) event.stopPropagation();
    if (isTaken || wouldTurnControl(event)) event.preventDefault();
    if (isTaken) this.command(() => {});
    return isTaken;
  }

  start(): void {
    if (this.#watching) return;
    this.#watching = new AbortController();
    // The observer's first word comes a frame late, which a page of its own need not wait for.
    this.#inSight = this.#ownsWindow;
    const changed = () => this.#clock.request();
    const sighted = (inSight: boolean) => {
      this.#inSight = inSight;
      this.#clock.restart();
    };
    const printing = () => this.attempt(() => this.#print());
    const { signal } = this.#watching;
    watch(this.element, this.#row.note, { changed, sighted, printing }, signal);
    this.#dock.watch(signal);
    this.#visibility.watch(signal);
    // Browsers differ in where they send a paste that no field takes.
    document.addEventListener('paste', (event) => this.#takePaste(event), { signal });
  }

  stop(): void {
    this.#watching?.abort();
    this.#watching = undefined;
    this.#inSight = false;
    this.#clock.stop();
    this.#programs.stop();
    release(this.lesson);
    this.lesson.releaseRun();
  }

  /** As in the row's field, Enter on good text hands the keys back to the lesson. */
  #enter({ id, role, inheritsFocus }: Control): void {
    this.activate(id, 0);
    // Whoever runs a program from its box is still at work on it.
    if (role === 'program') return;
    // A field that took the focus by itself, as a quiz's does, hands it to the next control.
    const isDone = !inheritsFocus && this.attempt((lesson) => lesson.state().error) === null;
    if (isDone) this.element.focus({ preventScroll: true });
  }

  #isSeen(): boolean {
    return performance.now() < this.#slidesInUntil || this.#visibility.isOnScreen;
  }

  /** A paste replaces the whole row, unless another field or the dialog has the focus. */
  #takePaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain');
    const focused = this.element.querySelector('textarea:focus, dialog');
    const hasFocus = this.#host.isFullPage || this.element.matches(':focus-within');
    const isForRow = focused ? focused === this.#row.field : hasFocus && this.#isSeen();
    if (!text || !isForRow || !this.shows('row')) return;
    event.preventDefault();
    this.#paste(text);
  }

  #paste(text: string): void {
    this.enterRow((lesson) => lesson.paste(text), text.length);
  }

  #revealBadToken(): boolean {
    const token = this.attempt((lesson) => lesson.badToken());
    if (token) this.#row.reveal(token);
    return Boolean(token);
  }

  get #ownsWindow(): boolean {
    return this.#host.isFullPage && parent === window;
  }

  #catchUp(): void {
    this.progress.follow();
    this.#laidOutFor = '';
    if (this.#row.showText(this.lesson.text())) this.#hasNewText = true;
    if (this.#watching) this.#clock.restart();
    this.#narrate(true);
  }

  #surface(): Surface | undefined {
    const surface = measure(this.element, this.#row.note, this.#colours.read());
    return surface.pixelWidth > 0 && surface.pixelHeight > 0 ? surface : undefined;
  }

  #draw(seconds: number): void {
    const isTooTall = this.element.offsetHeight > this.scroller.clientHeight + 1;
    this.scroller.classList.toggle('overflowing', isTooTall);
    const surface = this.#watching && this.#surface();
    if (!this.#inSight || !surface) {
      release(this.lesson);
      if (surface) this.#layOutUnseen();
      this.#clock.requestIn(null);
      return;
    }
    this.#laidOutFor = '';
    this.lesson.tick(seconds);
    const frame = this.#drawing.draw(this.lesson, surface);
    this.#show(frame, surface);
    this.#clock.requestIn(frame.secondsToNext);
    this.progress.follow();
    // Last, because a listener may do anything, even remove the element.
    this.#narrate(false);
  }

  /** A long run out of sight is freed, so this settles the layout at once and does not repeat it. */
  #layOutUnseen(): void {
    for (let pass = 0; pass < 3; pass++) {
      const surface = this.#surface();
      if (!surface || JSON.stringify(surface) === this.#laidOutFor) return;
      this.#laidOutFor = JSON.stringify(surface);
      this.#show(this.lesson.layOut(surface), surface);
    }
  }

  /** A lesson out of sight may never have been drawn, and printing will not wait for a frame. */
  #print(): void {
    const surface = this.#surface();
    if (!surface) return;
    const onPaper = { ...surface, prefersDark: false, reducesMotion: true };
    this.#show(this.#drawing.draw(this.lesson, onPaper), surface);
    this.#clock.request();
  }

  #show(frame: Frame, surface: Surface): void {
    const { style, classList } = this.element;
    for (const [name, rgb] of Object.entries(frame.colours)) {
      style.setProperty(`--${name}`, cssColour(rgb));
    }
    style.setProperty('--scale', String(frame.scale));
    style.setProperty('--least-height', `${frame.leastHeight}px`);
    style.colorScheme = frame.dark ? 'dark' : 'light';
    classList.toggle('zoomed', frame.isZoomed);
    const height = surface.pixelHeight / surface.pixelRatio;
    style.setProperty('--dock-top', `${height - frame.dockHeight}px`);
    this.#dock.show(frame.dockHeight, height);
    const dockTop = frame.dockHeight > 0 ? height - frame.dockHeight : Infinity;
    const wanted = this.#overlay.show(frame.controls, dockTop);
    // An embed or a frame would scroll its host's page too.
    if (this.#ownsWindow && this.element.matches(':focus-within'))
      wanted?.scrollIntoView({ block: 'nearest' });
    // Only now has the field its size.
    if (this.#hasNewText) this.#revealBadToken();
    this.#hasNewText = false;
    const codeBox = frame.controls.find((control) => control.role === 'code');
    if (codeBox !== this.#codeBox) this.#code.keepLitInView();
    this.#codeBox = codeBox;
    this.#host.needsHeight(frame.leastHeight);
  }

  #narrate(isCommand: boolean): void {
    const narration = this.lesson.narration();
    const narrated = JSON.stringify(narration);
    const effects = this.lesson.takeEffects();
    if (!isCommand && narrated === this.#narrated && effects.length === 0) return;
    this.#narrated = narrated;
    setAttribute(this.element, 'lang', narration.languageTag);
    this.#row.showNote(narration);
    // Nobody can follow hundreds of steps a second, and the DOM could not keep up either.
    if (isCommand || !narration.racing) {
      this.#mirror.showStep(narration.explanation);
      this.#code.show(this.lesson.code());
    }
    // Nor can they read a table that keeps changing, and a large one takes longer than a frame.
    if (isCommand || !narration.playing) {
      this.#mirror.showDetails(this.lesson.details());
      this.#mirror.showTable(this.lesson.textTable());
    }
    if (this.#watching) this.#programs.follow(narration.awaitsProgram);
    if (!narration.presenting) this.#effects.leaveFullscreen();
    this.#host.changed(
      narration,
      effects.find((effect) => effect.kind === 'addHistoryEntry')?.before,
    );
    for (const effect of effects) {
      if (effect.kind === 'reportScore') this.#host.scored(effect.score);
      else if (effect.kind !== 'addHistoryEntry') this.#effects.run(effect.kind);
    }
  }
}
