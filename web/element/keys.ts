// Which key presses belong to the lesson, named as aria-keyshortcuts names them.

const spelledOut: Record<string, string> = { ' ': 'Space', '+': 'Plus' };

/** One kind of clicker sends Page keys, and the other sends arrows. */
export const forwardKeys = ['PageDown', 'ArrowRight'];
export const backKeys = ['PageUp', 'ArrowLeft'];

function undoKeyOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string | undefined {
  if (!/^[zy]$/i.test(key) || altKey || ctrlKey === metaKey) return undefined;
  return `${ctrlKey ? 'Control' : 'Meta'}+${shiftKey ? 'Shift+' : ''}${key.toUpperCase()}`;
}

function nameOf(event: KeyboardEvent): string {
  // Shift is already part of a typed character such as "+".
  const shift = event.shiftKey && event.key.length > 1 ? 'Shift+' : '';
  return undoKeyOf(event) ?? shift + (spelledOut[event.key] ?? event.key);
}

/** A field says in `data-yields` which of its keys it can do without. */
function yieldsKey(field: HTMLTextAreaElement, event: KeyboardEvent): boolean {
  if (field.dataset.yields === 'undo') return undoKeyOf(event) !== undefined;
  if (field.dataset.yields !== 'arrows') return false;
  // Only where the caret has nowhere to go.
  const key = nameOf(event);
  if (key === 'ArrowLeft') return field.selectionEnd === 0;
  return key === 'ArrowRight' && field.selectionStart === field.textLength;
}

/** Whether the focused control has its own use for the key. */
export function isNativeKey(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  const key = nameOf(event);
  if (key.startsWith('Page')) return false;
  if (target instanceof HTMLTextAreaElement) return !yieldsKey(target, event);
  if (undoKeyOf(event)) return false;
  if (target instanceof HTMLElement && target.matches('pre, .remarks'))
    return key.startsWith('Arrow');
  if (target instanceof HTMLElement && target.matches('.cards'))
    return /^(Arrow|Home$|End$)/.test(event.key);
  if (target instanceof HTMLSelectElement)
    return !['ArrowLeft', 'ArrowRight', 'Home', 'End', 'Escape'].includes(key);
  if (target instanceof HTMLInputElement) return key === 'ArrowUp' || key === 'ArrowDown';
  return target instanceof HTMLButtonElement && (key === 'Space' || key === 'Enter');
}

/** Nothing if the browser or the focused control has its own use for the key. */
export function lessonKey(event: KeyboardEvent): string | undefined {
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !undoKeyOf(event);
  return isShortcut || isNativeKey(event) ? undefined : nameOf(event);
}

/** Even at an end, a clicker must not turn the slider or the menu that has the focus. */
export function wouldTurnControl(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  return (
    /^(Page|Arrow)/.test(lessonKey(event) ?? '') &&
    (target instanceof HTMLInputElement || target instanceof HTMLSelectElement)
  );
}

/** After a control has handed the keys to the stage, Tab goes on from that control. */
export function keepTabPosition(stage: HTMLElement): void {
  let last: EventTarget | null = null;
  stage.addEventListener('focus', ({ relatedTarget }) => {
    last = relatedTarget;
  });
  stage.addEventListener('keydown', ({ key, target }) => {
    if (key === 'Tab' && target === stage && last instanceof HTMLElement && stage.contains(last))
      last.focus({ preventScroll: true });
  });
}

/** For a lesson out of sight, where a key that scrolls the page must press and turn nothing. */
export function leaveKeyToPage(event: KeyboardEvent): void {
  const [target] = event.composedPath();
  if (!/^(Page|Arrow|Home$|End$| $)/.test(event.key)) return;
  if (target instanceof HTMLTextAreaElement && !event.key.startsWith('Page')) return;
  if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement)
    event.preventDefault();
  if (target instanceof HTMLElement && !target.matches('.stage')) target.blur();
}
