// Keeps a native control over each one that ImGui paints. The browser then owns focus, and screen
// readers, phone keyboards and paste all work.
import type { Control } from 'wasm:lesson';
import { create, setAttribute } from './dom.ts';

const seeds = 1_000_000;

function showChoices(menu: HTMLSelectElement, control: Control): void {
  const shown = Array.from(menu.options, (option) => option.text);
  if (shown.join('\n') !== control.choices.join('\n')) {
    menu.replaceChildren(...control.choices.map((choice) => new Option(choice)));
  }
  if (menu.selectedIndex !== control.value) menu.selectedIndex = control.value;
}

function describe(element: HTMLElement, control: Control): void {
  if (element instanceof HTMLButtonElement) {
    if (element.title !== control.label) element.title = element.textContent = control.label;
  } else {
    setAttribute(element, 'aria-label', control.label);
  }
  if (control.role === 'tab') setAttribute(element, 'aria-pressed', String(control.isChosen));
  // Unlike `disabled`, this lets "Next step" keep the focus at the last step.
  setAttribute(element, 'aria-disabled', control.enabled ? '' : 'true');
  setAttribute(element, 'aria-keyshortcuts', control.keys);
  if (element instanceof HTMLSelectElement) showChoices(element, control);
  if (element instanceof HTMLTextAreaElement)
    setAttribute(element, 'placeholder', control.valueText);
  if (element instanceof HTMLInputElement) {
    setAttribute(element, 'max', String(control.most));
    setAttribute(element, 'aria-valuetext', control.valueText);
    element.valueAsNumber = control.value;
  }
}

function place(element: HTMLElement, { role, x, y, width, height }: Control): void {
  // The note's text decides its height, and the layout follows.
  const box = role === 'note' ? { x, y, width } : { x, y, width, height };
  for (const [name, pixels] of Object.entries(box)) {
    element.style.setProperty(`--${name}`, `${pixels}px`);
  }
}

export class Overlay {
  readonly element = create('div', { class: 'overlay' });
  readonly #natives = new Map<string, HTMLElement>();
  readonly #given: Partial<Record<Control['role'], HTMLElement>>;
  readonly #activate: (controlId: string, value: number) => void;

  /** `given` holds the elements of the roles that are looked after elsewhere. */
  constructor(
    given: Partial<Record<Control['role'], HTMLElement>>,
    activate: (controlId: string, value: number) => void,
  ) {
    this.#given = given;
    this.#activate = activate;
  }

  show(controls: Control[]): void {
    for (const [id, native] of this.#natives) {
      if (controls.some((control) => control.id === id)) continue;
      // The keys should go on working when the focused control goes away.
      if (native.matches(':focus')) this.focus('play');
      native.remove();
      this.#natives.delete(id);
    }
    for (const [index, control] of controls.entries()) {
      let native = this.#natives.get(control.id);
      if (!native) {
        native = this.#given[control.role] ?? this.#create(control);
        this.#natives.set(control.id, native);
        this.element.insertBefore(native, this.element.children[index] ?? null);
      }
      describe(native, control);
      place(native, control);
    }
  }

  has(controlId: string): boolean {
    return this.#natives.has(controlId);
  }

  /** Falls back on the stage, where the keys work too. */
  focus(controlId: string): void {
    (this.#natives.get(controlId) ?? this.element.parentElement)?.focus({ preventScroll: true });
  }

  #create({ id, role }: Control): HTMLElement {
    if (role === 'slider') {
      const slider = create('input', { type: 'range', min: '0' });
      slider.addEventListener('input', () => this.#activate(id, slider.valueAsNumber));
      return slider;
    }
    if (role === 'menu') {
      const menu = create('select');
      let byPointer = false;
      for (const name of ['pointerdown', 'keydown']) {
        menu.addEventListener(name, () => {
          byPointer = name === 'pointerdown';
        });
      }
      menu.addEventListener('change', () => {
        this.#activate(id, menu.selectedIndex);
        // Someone who used the mouse expects the next key to step the lesson, not the menu.
        if (byPointer) this.element.parentElement?.focus({ preventScroll: true });
      });
      return menu;
    }
    const button = create('button', { type: 'button' });
    button.addEventListener('click', () => this.#activate(id, Math.floor(Math.random() * seeds)));
    return button;
  }
}
