// One lesson on the page: its canvas, its native controls and its text, kept in step with the wasm.
import type { Frame, Lesson, Runtime } from 'wasm:lesson';
import { CodeView } from './code-view.ts';
import { create } from './dom.ts';
import { FrameClock } from './frame-clock.ts';
import { lessonKey } from './keys.ts';
import { Mirror } from './mirror.ts';
import { Overlay } from './overlay.ts';
import { Pointers } from './pointer.ts';
import { RowField } from './row-field.ts';
import { paint, release } from './shared-canvas.ts';
import { measure, watch } from './surroundings.ts';

const noWebGl = 'This browser has no WebGL 2, so the lesson is shown as text.';

export class Stage {
  readonly lesson: Lesson;
  readonly element = create('div', { class: 'stage', tabindex: '-1' });
  readonly #runtime: Runtime;
  readonly #changed: () => void;
  readonly #canvas = create('canvas', { 'aria-hidden': 'true' });
  readonly #notice = create('p', { class: 'notice', hidden: '' }, noWebGl);
  readonly #code = new CodeView();
  readonly #mirror = new Mirror();
  readonly #clock = new FrameClock((seconds) => this.#draw(seconds));
  readonly #row: RowField;
  readonly #overlay: Overlay;
  #watching: AbortController | undefined;
  #inSight = false;
  #narrated = '';

  constructor(runtime: Runtime, changed: () => void) {
    this.#runtime = runtime;
    this.#changed = changed;
    this.lesson = new runtime.Lesson();
    this.#row = new RowField({
      typed: (text) => this.command((lesson) => lesson.type(text)),
      pasted: () => this.command((lesson) => lesson.submit()),
      entered: () => {
        this.command((lesson) => lesson.submit());
        // Hands the arrow keys back to the lesson, and puts a phone's keyboard away.
        if (!this.lesson.narration().textIsBad) this.#overlay.focus('play');
      },
    });
    const picture = create('div', { class: 'picture', role: 'img' });
    const given = {
      field: this.#row.field,
      note: this.#row.note,
      code: this.#code.element,
      picture,
    };
    this.#overlay = new Overlay(given, (id, value) => this.#activate(id, value));
    new Pointers(this.element, picture, this.lesson, () => this.#clock.request());
    this.element.addEventListener('keydown', (event) => this.takeKey(event));
    this.element.append(this.#canvas, this.#notice, this.#overlay.element, this.#mirror.element);
  }

  command(change: (lesson: Lesson) => void): void {
    change(this.lesson);
    this.#catchUp();
  }

  takeKey(event: KeyboardEvent): void {
    const key = lessonKey(event);
    if (key === undefined || !this.lesson.press(key)) return;
    event.preventDefault();
    this.#catchUp();
  }

  start(): void {
    if (this.#watching) return;
    this.#watching = new AbortController();
    const changed = () => this.#clock.request();
    const sighted = (inSight: boolean) => {
      this.#inSight = inSight;
      this.#clock.restart();
    };
    watch(this.element, this.#row.note, { changed, sighted }, this.#watching.signal);
  }

  stop(): void {
    this.#watching?.abort();
    this.#watching = undefined;
    this.#inSight = false;
    this.#clock.stop();
    release(this.#runtime, this.lesson);
  }

  async #activate(controlId: string, value: number): Promise<void> {
    if (controlId === 'copy') {
      const copied = await this.#code.copy();
      this.command((lesson) => lesson.reportCopy(copied));
    } else {
      this.command((lesson) => lesson.activate(controlId, value));
    }
  }

  #catchUp(): void {
    this.#row.showText(this.lesson.text());
    if (this.#watching) this.#clock.restart();
    this.#narrate(true);
  }

  #draw(seconds: number): void {
    const surface = measure(this.element, this.#row.note);
    const hasArea = surface.pixelWidth > 0 && surface.pixelHeight > 0;
    if (!this.#inSight || !hasArea) {
      release(this.#runtime, this.lesson);
      if (hasArea) this.#show(this.lesson.layOut(surface));
      this.#clock.requestIn(null);
      return;
    }
    this.lesson.tick(seconds);
    const painted = paint(this.#runtime, this.lesson, surface, this.#canvas);
    const frame = painted ?? this.lesson.layOut({ ...surface, reducesMotion: true });
    this.#notice.hidden = painted !== undefined;
    this.element.classList.toggle('as-text', !painted);
    this.#canvas.style.width = `${surface.pixelWidth / surface.pixelRatio}px`;
    this.#canvas.style.height = `${surface.pixelHeight / surface.pixelRatio}px`;
    this.#show(frame);
    this.#clock.requestIn(frame.secondsToNext);
    // Last, because a listener may do anything, even remove the element.
    this.#narrate(false);
  }

  #show(frame: Frame): void {
    const { style, classList } = this.element;
    for (const [name, rgb] of Object.entries(frame.colours)) {
      style.setProperty(`--${name}`, `#${rgb.toString(16).padStart(6, '0')}`);
    }
    style.setProperty('--scale', String(frame.scale));
    style.flexBasis = `${frame.leastHeight}px`;
    style.colorScheme = frame.dark ? 'dark' : 'light';
    classList.toggle('zoomed', frame.isZoomed);
    this.#overlay.show(frame.controls);
    this.#code.keepLitInView();
  }

  #narrate(isCommand: boolean): void {
    const narration = this.lesson.narration();
    const narrated = JSON.stringify(narration);
    if (!isCommand && narrated === this.#narrated) return;
    this.#narrated = narrated;
    this.#row.showNote(narration);
    // Nobody can follow hundreds of steps a second, and the DOM could not keep up either.
    if (isCommand || !narration.racing) {
      this.#mirror.show(narration.story, this.lesson.mirror());
      this.#code.show(this.lesson.code());
    }
    this.#changed();
  }
}
