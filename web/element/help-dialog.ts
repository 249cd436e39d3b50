// The Help dialog. Its words are in core/view/help.h.
import type { Help, HelpSection } from 'wasm:lesson';
import { closeOnPressOutside, createButton, createDialog, createHeading } from './dialog.ts';
import { create } from './dom.ts';

function termsOf(kind: HelpSection['kind'], term: string): HTMLElement[] {
  if (kind === 'mark') return [create('span', { class: `mark ${term}`, 'aria-hidden': 'true' })];
  return (kind === 'kbd' ? term.split(' ') : [term]).map((each) => create(kind, {}, each));
}

function createSection({ title, kind, entries }: HelpSection): HTMLElement {
  const lines = entries.map(([term, meaning]) =>
    create('li', {}, create('span', {}, ...termsOf(kind, term)), create('span', {}, meaning)),
  );
  return create('div', { class: kind }, create('h2', {}, title), create('ul', {}, ...lines));
}

export function createHelpDialog(help: Help, startTour: () => void): HTMLDialogElement {
  const takeTour = () => {
    dialog.close();
    startTour();
  };
  const dialog = createDialog(
    { class: 'help', 'aria-label': help.title },
    createHeading(help.title, help.close, () => dialog.close()),
    create('p', {}, help.introduction),
    ...(help.tour ? [createButton(help.tour, takeTour)] : []),
    create('div', { class: 'sections' }, ...help.sections.map(createSection)),
  );
  closeOnPressOutside(dialog);
  return dialog;
}
