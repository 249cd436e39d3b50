// A row of tabs over one panel, worked by pointer or arrow keys.
import { createButton } from './dialog.ts';
import { create } from './dom.ts';

export interface Tab {
  label: string;
  /** Called each time that the tab is chosen. */
  contents(): HTMLElement[];
}

export class Tabs {
  readonly list = create('div', { role: 'tablist' });
  readonly panel = create('div', { role: 'tabpanel', class: 'stack' });
  readonly #tabs: Tab[];
  readonly #buttons: HTMLElement[];
  #chosen = 0;

  constructor(tabs: Tab[]) {
    this.#tabs = tabs;
    this.#buttons = tabs.map(({ label }, index) => createButton(label, () => this.show(index)));
    for (const button of this.#buttons) button.setAttribute('role', 'tab');
    this.list.append(...this.#buttons);
    this.list.addEventListener('keydown', (event) => {
      const moves = { ArrowLeft: this.#chosen - 1, ArrowRight: this.#chosen + 1, Home: 0, End: -1 };
      if (!(event.key in moves)) return;
      event.preventDefault();
      this.show((moves[event.key as keyof typeof moves] + tabs.length) % tabs.length);
      this.#buttons[this.#chosen]?.focus();
    });
  }

  show(index = this.#chosen): void {
    const tab = this.#tabs[index];
    if (!tab) return;
    this.#chosen = index;
    for (const [at, button] of this.#buttons.entries()) {
      button.setAttribute('aria-selected', String(at === index));
      button.tabIndex = at === index ? 0 : -1;
      button.autofocus = at === index;
    }
    this.panel.setAttribute('aria-label', tab.label);
    this.panel.replaceChildren(...tab.contents());
  }
}
