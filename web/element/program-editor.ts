// The box for a student's program: a plain text field, over a coloured copy with line numbers.
import type { Control } from 'wasm:lesson';
import { tokenNodes } from './code-view.ts';
import { breakLine, create, createTextField, isEnter, setAttribute, setText } from './dom.ts';

type Program = Control & { role: 'program' };

interface Listeners {
  typed(text: string): void;
  entered(): void;
}

/** More than a program within the limit can have. */
const mostLinesNumbered = 20_001;

export class ProgramEditor {
  readonly field = createTextField('message');
  readonly #lit = create('div', { class: 'lit' });
  readonly #numbers = create('div', { class: 'numbers' });
  readonly #code = create('div', { class: 'code' });
  readonly #copy = create('div', { 'aria-hidden': 'true' }, this.#lit, this.#numbers, this.#code);
  readonly element = create('div', { class: 'program' }, create('div', {}, this.#copy, this.field));
  #text = '';
  #coloured: string | undefined;
  #followed = '';

  constructor(listeners: Listeners) {
    const { field } = this;
    field.wrap = 'off';
    field.enterKeyHint = 'enter';
    field.addEventListener('input', () => {
      this.#text = field.value;
      listeners.typed(this.#text);
    });
    field.addEventListener('scroll', () => this.#alignCopy());
    field.addEventListener('keydown', (event) => {
      if (!isEnter(event)) return;
      event.preventDefault();
      if (event.ctrlKey || event.metaKey) listeners.entered();
      else breakLine(field);
    });
  }

  show(program: Program): void {
    if (program.text !== this.#text) this.field.value = program.text;
    this.#text = program.text;
    this.#colour(program);
    this.#light(program);
    this.#alignCopy();
  }

  #colour({ text, lines }: Program): void {
    if (text === this.#coloured) return;
    this.#coloured = text;
    this.element.classList.toggle('coloured', lines.length > 0);
    this.#code.replaceChildren(...lines.flatMap((tokens) => [...tokenNodes(tokens), '\n']));
    const numbered = this.field.value.split('\n', mostLinesNumbered);
    setText(this.#numbers, numbered.map((_, index) => index + 1).join('\n'));
  }

  /** Scrolls only when other lines are lit or the box changes, so that a reader can look around. */
  #light({ firstLit, lastLit, isWrong, height }: Program): void {
    const lit = this.#lit;
    lit.hidden = firstLit === 0;
    setAttribute(lit, 'class', isWrong ? 'lit wrong' : 'lit');
    lit.style.setProperty('--first', String(firstLit));
    lit.style.setProperty('--last', String(lastLit));
    const followed = [firstLit, lastLit, height].join();
    if (followed === this.#followed) return;
    this.#followed = followed;
    const { scrollTop, clientHeight } = this.field;
    const bottom = lit.offsetTop + lit.offsetHeight;
    if (!lit.hidden && (lit.offsetTop < scrollTop || bottom > scrollTop + clientHeight))
      this.field.scrollTop = (lit.offsetTop + bottom - clientHeight) / 2;
  }

  #alignCopy(): void {
    this.#copy.style.setProperty('--scroll-x', `${-this.field.scrollLeft}px`);
    this.#copy.style.setProperty('--scroll-y', `${-this.field.scrollTop}px`);
  }
}
