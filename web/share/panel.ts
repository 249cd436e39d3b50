// What the panels of the Share dialog are made of.
import type { Lesson, WorksheetOptions } from 'wasm:lesson';
import { createButton } from '../element/dialog.ts';
import { create } from '../element/dom.ts';
import { formatWords } from '../element/words.ts';
import { createCopyable } from './copyable.ts';
import { download, pngOf } from './files.ts';

/** What the lecturer has chosen and typed. It outlasts a panel, and the dialog. */
export interface Choices {
  tab: number;
  steps: string;
  assignment?: string;
  items: string;
  student: string;
  isOnPaper: boolean;
  showsRecurrence: boolean;
}

const bothSheets = { hasKey: true, showsRecurrence: true };

export class Panel {
  readonly status = create('p', { role: 'status' });
  readonly #words: Record<string, string>;

  constructor(
    readonly lesson: Lesson,
    readonly choices: Choices,
    /** The page that links open. */
    readonly page: string,
  ) {
    this.#words = lesson.dialogWords();
  }

  say(name: string, ...values: (string | number)[]): string {
    return formatWords(this.#words, name, values);
  }

  linkTo(settings: [string, string][]): string {
    return `${this.page}?${new URLSearchParams(settings)}`;
  }

  paragraph(kind: 'hint' | 'warning', name: string): HTMLElement {
    return create('p', { class: kind }, this.say(name));
  }

  button(name: string, act: () => unknown): HTMLButtonElement {
    return createButton(this.say(name), act);
  }

  copyable(name: string, copyName: string, text: string): HTMLElement {
    return createCopyable({
      label: this.say(name),
      copyLabel: this.say(copyName),
      text,
      report: (isCopied) =>
        this.status.replaceChildren(this.say(isCopied ? 'copied' : 'notCopied')),
    });
  }

  field(
    name: string,
    attributes: Record<string, string>,
    onInput: (input: HTMLInputElement) => void,
  ): HTMLElement {
    const input = create('input', { autocapitalize: 'off', spellcheck: 'false', ...attributes });
    input.addEventListener('input', () => onInput(input));
    return create('label', {}, create('span', {}, this.say(name)), input);
  }

  /** Lesser choices, after a word on what they have in common. */
  row(name: string, ...buttons: HTMLElement[]): HTMLElement {
    const label = this.say(name);
    return create(
      'div',
      { class: 'formats', role: 'group', 'aria-label': label },
      create('span', {}, label),
      ...buttons,
    );
  }

  formats(name: string, ...formats: string[]): HTMLElement {
    return this.row(name, ...formats.map((each) => this.button(each, () => this.save(each))));
  }

  async save(format: string, lesson = this.lesson, sheets: WorksheetOptions = bothSheets) {
    const made = lesson.exported(format === 'png' ? 'svg-for-png' : format, sheets);
    this.status.textContent = 'error' in made ? made.error : '';
    if ('error' in made) return;
    try {
      download(lesson.fileName(format), format === 'png' ? await pngOf(made.text) : made.text);
    } catch {
      this.status.textContent = this.say('noPng');
    }
  }
}

/** Marks the button in it as a panel's one obvious choice. */
export function primary(element: HTMLElement): HTMLElement {
  (element.querySelector('button') ?? element).classList.add('primary');
  return element;
}
