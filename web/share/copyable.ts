// A text to take away: a field to select it in, and a button that copies it.
import { createButton } from '../element/dialog.ts';
import { create } from '../element/dom.ts';

export interface Copyable {
  label: string;
  copyLabel: string;
  text: string;
  /** Told whether the clipboard took it. If not, the text has been selected. */
  report(isCopied: boolean): void;
}

export function createCopyable({ label, copyLabel, text, report }: Copyable): HTMLElement {
  const field = create('textarea', { readonly: '', rows: '2', 'aria-label': label }, text);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      report(true);
    } catch {
      field.focus();
      field.select();
      report(false);
    }
  };
  return create('div', { class: 'copyable' }, field, createButton(copyLabel, copy));
}
