// The text field, and the note under it that says how the text was read.
import type { Narration } from 'wasm:lesson';
import { create, createTextField, onEnter, setAttribute, setText } from './dom.ts';

interface Listeners {
  typed(text: string): void;
  /** A paste replaced the whole text. A long one is handed over here, and is not in the field. */
  pasted(longText?: string): void;
  entered(): void;
}

/** The browser would take seconds to lay out a million coins. */
const longestPasteLetIn = 10_000;

export class RowField {
  readonly field = createTextField('note');
  readonly #error = create('span', { class: 'error' });
  readonly #reading = create('span');
  readonly note = create(
    'p',
    { id: 'note', 'aria-live': 'polite' },
    this.#error,
    ' ',
    this.#reading,
  );
  #text = '';
  #isTyped = false;

  constructor(listeners: Listeners) {
    this.field.wrap = 'off';
    let isPastedRow = false;
    this.field.addEventListener('beforeinput', (event) => {
      const replacesAll =
        this.field.selectionEnd - this.field.selectionStart === this.field.textLength;
      isPastedRow = replacesAll && /^insertFrom(Paste|Drop)/.test(event.inputType);
      if (!isPastedRow || !event.data || event.data.length <= longestPasteLetIn) return;
      event.preventDefault();
      isPastedRow = false;
      listeners.pasted(event.data);
    });
    this.field.addEventListener('input', () => {
      this.#text = this.field.value;
      this.#isTyped = !isPastedRow;
      listeners.typed(this.#text);
      if (isPastedRow) listeners.pasted();
    });
    onEnter(this.field, () => {
      this.#isTyped = false;
      listeners.entered();
    });
    // A paste should replace a finished row, not join on to it.
    this.field.addEventListener('focus', () => {
      if (!this.#isTyped && !this.field.hasAttribute('aria-invalid')) this.field.select();
    });
  }

  showText(text: string): void {
    if (text === this.#text) return;
    this.#text = text;
    this.#isTyped = false;
    this.field.value = text;
  }

  showNote({ error, reading, textIsBad }: Narration): void {
    setText(this.#error, error);
    setText(this.#reading, reading);
    setAttribute(this.field, 'aria-invalid', textIsBad ? 'true' : '');
  }
}
