// Tells the student, above the full page's lesson, while their work is not being kept.
import type { Lesson } from 'wasm:lesson';
import { create, setText } from '../element/dom.ts';
import type { Course } from './course.ts';
import { hasStorage } from './storage.ts';

export class Warning {
  readonly #bar = create('div', { role: 'alert' });
  readonly #element: Element;
  readonly #course: Course | undefined;

  constructor(element: Element, course: Course | undefined) {
    this.#element = element;
    this.#course = course;
    this.#bar.style.cssText = 'padding:8px 16px;color:#1c2230;background:#ffe9a3';
  }

  follow(lesson: Lesson): void {
    const name = lesson.homework() && this.#nameOfWords();
    if (name) setText(this.#bar, lesson.dialogWords()[name] ?? '');
    if (!name) this.#bar.remove();
    else if (!this.#bar.isConnected) this.#element.before(this.#bar);
  }

  #nameOfWords(): string | false {
    if (this.#course) return this.#course.isFailing && 'courseIsFailing';
    // A frame loses its history entry when the page around it is loaded again.
    return parent !== window && !hasStorage() && 'cannotKeep';
  }
}
