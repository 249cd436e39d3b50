// Which key presses belong to the lesson, named as aria-keyshortcuts names them.

const spelledOut: Record<string, string> = { ' ': 'Space', '+': 'Plus' };

/** A clicker's two keys work wherever the focus is. */
const clickerKeys = ['PageUp', 'PageDown'];

function isNativeKey(target: EventTarget | undefined, key: string): boolean {
  if (clickerKeys.includes(key)) return false;
  if (target instanceof HTMLTextAreaElement) return true;
  if (target instanceof HTMLPreElement) return key.startsWith('Arrow');
  if (target instanceof HTMLSelectElement) return key !== 'ArrowLeft' && key !== 'ArrowRight';
  if (target instanceof HTMLInputElement) return key === 'ArrowUp' || key === 'ArrowDown';
  return target instanceof HTMLButtonElement && key === 'Space';
}

/** Nothing if the browser or the focused control has its own use for the key. */
export function lessonKey(event: KeyboardEvent): string | undefined {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  // Shift is already part of a typed character such as "+".
  const shift = event.shiftKey && event.key.length > 1 ? 'Shift+' : '';
  const key = shift + (spelledOut[event.key] ?? event.key);
  return isNativeKey(event.composedPath()[0], key) ? undefined : key;
}
