// A text field other than the row's. A copy of its text lies behind it, to mark a fault in place.
import type { Control } from 'wasm:lesson';
import { breakLine, create, createTextField, isEnter, setAttribute, setText } from './dom.ts';

interface Listeners {
  typed(text: string): void;
  entered(): void;
}

/** A keyboard on the screen cannot send Shift and Enter, so its Enter has to break the line. */
const hasTouchKeyboard = () => matchMedia('(hover: none) and (pointer: coarse)').matches;

export class Entry {
  readonly field = createTextField('message');
  readonly #parts = [create('span'), create('mark'), create('span')];
  readonly #copy = create('div', { 'aria-hidden': 'true' }, ...this.#parts);
  readonly element = create('div', { class: 'entry' }, this.#copy, this.field);
  #text = '';
  #takesLines = false;
  #expectsMoreLines = false;

  constructor(listeners: Listeners) {
    this.field.addEventListener('input', () => {
      this.#text = this.field.value;
      this.field.removeAttribute('data-yields');
      listeners.typed(this.#text);
    });
    this.field.addEventListener('scroll', () => this.#alignCopy());
    this.field.addEventListener('keydown', (event) => {
      if (!isEnter(event)) return;
      event.preventDefault();
      const submits = event.ctrlKey || event.metaKey || !(event.shiftKey || this.#enterBreaksLine);
      if (submits) listeners.entered();
      else breakLine(this.field);
    });
  }

  show(control: Control & { role: 'field' }): void {
    const { text, fault, inheritsFocus, takesLines, isProse } = control;
    this.#expectsMoreLines = control.expectsMoreLines;
    this.#takesLines = takesLines;
    this.element.classList.toggle('lines', takesLines);
    this.element.classList.toggle('prose', isProse);
    for (const each of [this.field, this.#copy]) setAttribute(each, 'dir', isProse ? 'auto' : '');
    setAttribute(this.field, 'spellcheck', String(isProse));
    if (text !== this.#text) this.field.value = text;
    this.#text = text;
    setAttribute(this.field, 'enterkeyhint', this.#enterBreaksLine ? 'enter' : 'go');
    setAttribute(this.field, 'aria-invalid', fault ? 'true' : '');
    // The field holds every kind of line break as one character.
    for (const [index, part] of this.#parts.entries())
      setText(part, fault?.[index]?.replace(/\r\n?/g, '\n') ?? '');
    this.#alignCopy();
    // A field that takes the focus unasked must not stop a clicker, unless it holds work in hand.
    setAttribute(this.field, 'data-yields', inheritsFocus && (fault || !text) ? 'arrows' : '');
    // The next try should replace a wrong answer, not join on to it.
    if (fault && inheritsFocus) this.field.select();
  }

  /** One line that was copied with its line break is still one line. */
  get #enterBreaksLine(): boolean {
    if (this.#expectsMoreLines) return true;
    return this.#takesLines && (this.field.value.trim().includes('\n') || hasTouchKeyboard());
  }

  #alignCopy(): void {
    this.#copy.scrollTo(this.field.scrollLeft, this.field.scrollTop);
  }
}
