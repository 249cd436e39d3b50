// Which key presses belong to the lesson, named as aria-keyshortcuts names them.

const spelledOut: Record<string, string> = { ' ': 'Space', '+': 'Plus' };

/** A clicker's two keys work wherever the focus is. */
const clickerKeys = ['PageUp', 'PageDown'];

/** Whether the focused control has its own use for the key. */
export function isNativeKey(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  const key = nameOf(event);
  if (clickerKeys.includes(key)) return false;
  if (target instanceof HTMLTextAreaElement) return true;
  if (target instanceof HTMLPreElement) return key.startsWith('Arrow');
  if (target instanceof HTMLSelectElement)
    return !['ArrowLeft', 'ArrowRight', 'Home', 'End', 'Escape'].includes(key);
  if (target instanceof HTMLInputElement) return key === 'ArrowUp' || key === 'ArrowDown';
  return target instanceof HTMLButtonElement && (key === 'Space' || key === 'Enter');
}

function nameOf(event: KeyboardEvent): string {
  // Shift is already part of a typed character such as "+".
  const shift = event.shiftKey && event.key.length > 1 ? 'Shift+' : '';
  return shift + (spelledOut[event.key] ?? event.key);
}

/** Nothing if the browser or the focused control has its own use for the key. */
export function lessonKey(event: KeyboardEvent): string | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  return isNativeKey(event) ? undefined : nameOf(event);
}
