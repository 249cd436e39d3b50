// dist/page.js: the element, with the address bar and the whole keyboard given to it.
import type { Runtime } from 'wasm:lesson';
import { defineElement, stages, updateListeners } from '../element/element.ts';
import { loadRuntime } from '../element/runtime.ts';
import { Address } from './address.ts';

function adopt(element: Element, runtime: Runtime): void {
  const address = new Address(runtime.optionNames());
  const options = address.read();
  for (const [name, value] of options) element.setAttribute(name, value);
  if (options.length === 0) element.setAttribute('autoplay', '');

  updateListeners.set(element, (stage) => address.follow(stage.lesson.link()));
  document.addEventListener('keydown', (event) => stages.get(element)?.takeKey(event));
}

const element = document.querySelector('coin-line');
if (element) {
  // Queued before the element's own start, which therefore sees the options. It reports a failure.
  loadRuntime().then(
    (runtime) => adopt(element, runtime),
    () => {},
  );
  element.replaceChildren();
}
defineElement();
