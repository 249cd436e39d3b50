// A text field other than the row's. A copy of its text lies behind it, to mark a fault in place.
import type { Control } from 'wasm:lesson';
import { create, createTextField, onEnter, setAttribute, setText } from './dom.ts';

interface Listeners {
  typed(text: string): void;
  entered(): void;
}

export class Entry {
  readonly field = createTextField('message');
  readonly #parts = [create('span'), create('mark'), create('span')];
  readonly #copy = create('div', { 'aria-hidden': 'true' }, ...this.#parts);
  readonly element = create('div', { class: 'entry' }, this.#copy, this.field);
  #text = '';

  constructor(listeners: Listeners) {
    this.field.addEventListener('input', () => {
      this.#text = this.field.value;
      this.field.removeAttribute('data-yields');
      listeners.typed(this.#text);
    });
    this.field.addEventListener('scroll', () => {
      this.#copy.scrollTop = this.field.scrollTop;
    });
    onEnter(this.field, listeners.entered);
  }

  show({ id, text, fault, inheritsFocus }: Control & { role: 'field' }): void {
    setAttribute(this.element, 'data-id', id);
    if (text !== this.#text) this.field.value = text;
    this.#text = text;
    setAttribute(this.field, 'aria-invalid', fault ? 'true' : '');
    for (const [index, part] of this.#parts.entries()) setText(part, fault?.[index] ?? '');
    // A field that takes the focus unasked must not stop a clicker, unless it holds work in hand.
    setAttribute(this.field, 'data-yields', inheritsFocus && (fault || !text) ? 'arrows' : '');
    // The next try should replace a wrong answer, not join on to it.
    if (fault && inheritsFocus) this.field.select();
  }
}
