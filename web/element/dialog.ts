// What the dialogs and the menus have in common.
import { create } from './dom.ts';

/** It takes itself out of the page when it closes. */
export function createDialog(
  attributes: Record<string, string>,
  ...children: Node[]
): HTMLDialogElement {
  const dialog = create('dialog', attributes, ...children);
  dialog.addEventListener('close', () => dialog.remove());
  // Its keys and its pointer are neither the lesson's nor the host page's.
  for (const name of ['keydown', 'pointermove'])
    dialog.addEventListener(name, (event) => event.stopPropagation());
  return dialog;
}

export function createButton(label: string, act: () => unknown): HTMLButtonElement {
  const button = create('button', { type: 'button' }, label);
  button.addEventListener('click', act);
  return button;
}

export function createHeading(title: string, closeLabel: string, close: () => void): HTMLElement {
  return create(
    'div',
    { class: 'heading' },
    create('b', {}, title),
    createButton(closeLabel, close),
  );
}

/** A press on the backdrop arrives as one on the dialog, but outside its box. */
export function closeOnPressOutside(dialog: HTMLDialogElement): void {
  dialog.addEventListener('click', ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
}
