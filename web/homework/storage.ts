// The browser's storage. A sandboxed frame, a privacy setting or a full disk may refuse it, and then
// the page's history entry stands in, which lasts through a reload.

type Area = 'localStorage' | 'sessionStorage';

const keyOf = (names: string[]) => `coin-line:${JSON.stringify(names)}`;

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function hasStorage(): boolean {
  return Boolean(attempt(() => localStorage));
}

/** Empty if there is none. */
export function readStored(area: Area, names: string[]): string {
  const key = keyOf(names);
  return history.state?.[key] || attempt(() => window[area].getItem(key)) || '';
}

/** An empty value removes it. */
export function store(area: Area, names: string[], value: string): void {
  const key = keyOf(names);
  const isStored = attempt(() => {
    if (value) window[area].setItem(key, value);
    else window[area].removeItem(key);
    return true;
  });
  const state = history.state ?? {};
  // The entry may be a host page's, and only a plain object has room for more.
  if ((!isStored || state[key]) && state.constructor === Object)
    attempt(() => history.replaceState({ ...state, [key]: value }, ''));
}
