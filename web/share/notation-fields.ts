// The course's notation, which the page behind the Share dialog and every export follow.
import { create } from '../element/dom.ts';
import type { Panel } from './panel.ts';

export function createNotationFields(
  panel: Panel,
  configure: (name: string, value: string) => void,
): HTMLElement {
  const summary = create('summary');
  const message = create('p', { class: 'hint', role: 'status' });
  const describe = (error = '') => {
    const { pattern, firstIndex } = panel.lesson.notation();
    summary.textContent = panel.say('notationIs', pattern, firstIndex);
    message.textContent = error || panel.say('notationHint', 'V(i,j), m[i,j], f[l][r]');
    message.classList.toggle('error', error !== '');
  };
  const { pattern, firstIndex } = panel.lesson.notation();
  const cell = panel.field('cell', { value: pattern }, (input) => {
    // A pattern that is half typed leaves the lesson as it is.
    const error = panel.lesson.notationError(input.value);
    if (!error) configure('notation', input.value);
    input.setAttribute('aria-invalid', String(error !== ''));
    describe(error);
  });
  const counts = create('select', {}, create('option', {}, '0'), create('option', {}, '1'));
  counts.selectedIndex = firstIndex;
  counts.addEventListener('change', () => {
    configure('index-from', counts.value);
    describe();
  });
  describe();
  const from = create('label', {}, create('span', {}, panel.say('indexFrom')), counts);
  return create('details', {}, summary, create('div', { class: 'fields' }, cell, from), message);
}
