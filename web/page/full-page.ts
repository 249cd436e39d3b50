// The full page: one element, with the address bar, the keyboard and the parent frame given to it.
import { type CoinLineElement, pageHooks, stages } from '../element/element.ts';
import { lessonKey } from '../element/keys.ts';
import { loadRuntime } from '../element/runtime.ts';
import { Address } from './address.ts';
import { Parent } from './parent.ts';

/** A saved page holds its lesson as attributes. A query amends it, or with a row replaces it. */
function applyQuery(element: Element, address: Address, optionNames: string[]): void {
  const query = address.read();
  if (query.some(([name]) => name === 'coins' || name === 'random')) {
    for (const name of optionNames) element.removeAttribute(name);
  }
  for (const [name, value] of query) element.setAttribute(name, value);
  if (!optionNames.some((name) => element.hasAttribute(name))) element.setAttribute('autoplay', '');
}

/** Call it before the element is defined, so that the element starts with the query's options. */
export function adoptAsFullPage(element: CoinLineElement): void {
  const optionNames = loadRuntime().then((runtime) => {
    const names = runtime.optionNames();
    const address = new Address(names);
    applyQuery(element, address, names);
    pageHooks.set(element, {
      updated: (lesson) => address.follow(lesson.link()),
      needsHeight: (height) => framer?.askForHeight(height),
    });
    return names;
  });
  optionNames.catch(() => {}); // The element says why.
  const framer = parent === window ? undefined : new Parent(element, optionNames);

  element.replaceChildren();
  document.addEventListener('keydown', (event) => {
    if (framer?.slideIsUp !== false && stages.get(element)?.takeKey(event)) return;
    framer?.passOn(lessonKey(event) ?? '');
  });
}
