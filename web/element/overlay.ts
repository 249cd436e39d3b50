// Keeps a native control over each one that ImGui paints. The browser then owns focus, and screen
// readers, phone keyboards and paste all work.
import type { Control } from 'wasm:lesson';
import { CardList } from './card-list.ts';
import { create, setAttribute, setText } from './dom.ts';
import { Entry } from './entry.ts';
import { openMenu } from './menu.ts';
import { ProgramEditor } from './program-editor.ts';

/** Every button is handed one, for the one that draws a row. */
function randomSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

function showChoices(menu: HTMLSelectElement, control: Control & { role: 'menu' }): void {
  const shown = Array.from(menu.options, (option) => option.text);
  if (shown.join('\n') !== control.choices.join('\n')) {
    menu.replaceChildren(...control.choices.map((choice) => new Option(choice)));
  }
  if (menu.selectedIndex !== control.chosen) menu.selectedIndex = control.chosen;
}

function describe(element: HTMLElement, control: Control): void {
  if (element instanceof HTMLButtonElement) {
    if (element.title !== control.label) element.title = element.textContent = control.label;
  } else if (control.role === 'message' || control.role === 'paintedText') {
    setText(element, control.text);
  } else {
    setAttribute(element, 'aria-label', control.label);
  }
  if (control.role === 'remarks')
    element.replaceChildren(...control.text.split('\n').map((line) => create('p', {}, line)));
  if (control.role === 'toggle') setAttribute(element, 'aria-pressed', String(control.isOn));
  // Unlike `disabled`, this lets "Next step" keep the focus at the last step.
  setAttribute(element, 'aria-disabled', control.enabled ? '' : 'true');
  setAttribute(element, 'aria-keyshortcuts', control.keys);
  if (control.role === 'menu' && element instanceof HTMLSelectElement)
    showChoices(element, control);
  if (control.role === 'row') setAttribute(element, 'placeholder', control.text);
  if ('hint' in control) setAttribute(element, 'placeholder', control.hint);
  if (control.role === 'slider' && element instanceof HTMLInputElement) {
    setAttribute(element, 'max', String(control.most));
    setAttribute(element, 'aria-valuetext', control.valueInWords);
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

/** Whether it has just come, or moved down, and might be missed below the edge of the screen. */
function wantsAttention(control: Control, before: Control | undefined): boolean {
  if (control.role === 'code') return !before;
  return control.scrollsIntoView && (!before?.scrollsIntoView || control.y > before.y);
}

interface Listeners {
  activate(controlId: string, value: number): void;
  enter(control: Control): void;
  fill(controlId: string, text: string): void;
}

export class Overlay {
  readonly element = create('div', { class: 'overlay' });
  readonly #dock: HTMLElement;
  readonly #natives = new Map<string, HTMLElement>();
  readonly #entries = new WeakMap<HTMLElement, Entry | ProgramEditor>();
  readonly #cardLists = new WeakMap<HTMLElement, CardList>();
  /** Each control as last shown. One that has not changed comes as the same object. */
  readonly #shown = new WeakMap<HTMLElement, Control>();
  readonly #given: Partial<Record<Control['role'], HTMLElement>>;
  readonly #listeners: Listeners;
  #lastClicked = '';
  /** The controls that are in menus. */
  #listed: Control[] = [];

  /** `given` holds the elements of the roles that are looked after elsewhere. */
  constructor(
    given: Partial<Record<Control['role'], HTMLElement>>,
    dock: HTMLElement,
    listeners: Listeners,
  ) {
    this.#dock = dock;
    this.#given = given;
    this.#listeners = listeners;
    // A person may move a slider or a menu to a value that the lesson does not take.
    for (const parent of [this.element, dock])
      parent.addEventListener('input', ({ target }) => this.#shown.delete(target as HTMLElement));
  }

  /** Controls from `dockTop` down go in the dock. Gives the one that should be scrolled to, if any. */
  show(all: Control[], dockTop: number): HTMLElement | undefined {
    const controls = all.filter(({ menu }) => menu === '');
    this.#listed = all.filter(({ menu }) => menu !== '');
    let lostFocus = false;
    for (const [id, native] of this.#natives) {
      if (controls.some((control) => control.id === id)) continue;
      lostFocus ||= native.matches(':focus-within');
      native.remove();
      this.#natives.delete(id);
    }
    const counts = new Map<HTMLElement, number>();
    let isHeirNew = false;
    let wanted: HTMLElement | undefined;
    for (const control of controls) {
      const parent = control.y >= dockTop ? this.#dock : this.element;
      const index = counts.get(parent) ?? 0;
      counts.set(parent, index + 1);
      const isNew = !this.has(control.id);
      // Someone who picked on the picture can type the value straight away.
      if (isNew && control.inheritsFocus && control.role === 'field')
        lostFocus ||= this.element.parentElement?.matches(':focus') ?? false;
      isHeirNew ||= isNew && control.inheritsFocus;
      const native = this.#natives.get(control.id) ?? this.#add(control);
      if (native.parentNode !== parent) parent.insertBefore(native, parent.children[index] ?? null);
      const before = isNew ? undefined : this.#shown.get(native);
      this.#update(native, control);
      if (wantsAttention(control, before)) wanted = native;
    }
    lostFocus ||= isHeirNew && this.#natives.get('play')?.matches(':focus[aria-disabled]') === true;
    // The keys should go on working when the focused control goes away.
    if (lostFocus) this.focus(controls.find((control) => control.inheritsFocus)?.id ?? 'play');
    return wanted;
  }

  has(controlId: string): boolean {
    return this.#natives.has(controlId);
  }

  /** Falls back on the stage, where the keys work too. */
  focus(controlId: string): void {
    const native = this.#natives.get(controlId);
    const target = native
      ? (this.#entries.get(native)?.field ?? native)
      : this.element.parentElement;
    target?.focus({ preventScroll: true });
  }

  #add(control: Control): HTMLElement {
    const native = this.#given[control.role] ?? this.#create(control);
    this.#natives.set(control.id, native);
    return native;
  }

  #update(native: HTMLElement, control: Control): void {
    if (control === this.#shown.get(native)) return;
    this.#shown.set(native, control);
    const entry = this.#entries.get(native);
    if (control.role === 'field' && entry instanceof Entry) entry.show(control);
    describe(entry?.field ?? native, control);
    place(native, control);
    if (control.role === 'program' && entry instanceof ProgramEditor) entry.show(control);
    if (control.role === 'cards') this.#cardLists.get(native)?.show(control);
  }

  #createMenuButton(id: string): HTMLElement {
    const button = create('button', {
      type: 'button',
      'aria-haspopup': 'menu',
      'aria-expanded': 'false',
    });
    button.addEventListener('click', () => {
      const stage = this.element.parentElement ?? this.element;
      const controls = this.#listed.filter(({ menu }) => menu === id);
      openMenu(stage, button, controls, (controlId, value, byPointer) => {
        // Someone who used the mouse expects the next key to step the lesson, not to open the menu.
        if (byPointer) stage.focus({ preventScroll: true });
        this.#listeners.activate(controlId, value ?? randomSeed());
      });
    });
    return button;
  }

  #create(control: Control): HTMLElement {
    const { id, role } = control;
    if (role === 'message') return create('p', { id, class: 'error', role: 'alert' });
    if (role === 'paintedText') return create('p', { class: 'painted', 'aria-live': 'polite' });
    if (role === 'remarks')
      return create('div', { id, class: 'remarks', role: 'group', tabindex: '0' });
    if (role === 'menuButton') return this.#createMenuButton(id);
    if (role === 'field' || role === 'program') {
      const entry = new (role === 'field' ? Entry : ProgramEditor)({
        typed: (text) => this.#listeners.fill(id, text),
        entered: () => this.#listeners.enter(control),
      });
      this.#entries.set(entry.element, entry);
      return entry.element;
    }
    if (role === 'cards') {
      const list = new CardList((index) => this.#listeners.activate(id, index));
      this.#cardLists.set(list.element, list);
      return list.element;
    }
    if (role === 'slider') {
      const slider = create('input', { type: 'range', min: '0' });
      slider.addEventListener('input', () => this.#listeners.activate(id, slider.valueAsNumber));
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
        this.#listeners.activate(id, menu.selectedIndex);
        // Someone who used the mouse expects the next key to step the lesson, not the menu.
        if (byPointer) this.element.parentElement?.focus({ preventScroll: true });
      });
      return menu;
    }
    const button = create('button', { type: 'button' });
    const ignoresRepeats = () => this.#shown.get(button)?.ignoresRepeats;
    button.addEventListener('click', ({ detail: clicks }) => {
      // The second half of a double click may land on a button that the first half brought.
      if (clicks > 1 && (ignoresRepeats() || id !== this.#lastClicked)) return;
      this.#lastClicked = id;
      if (clicks > 0 && this.#shown.get(button)?.passesFocus)
        this.element.parentElement?.focus({ preventScroll: true });
      this.#listeners.activate(id, randomSeed());
    });
    button.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && event.repeat && ignoresRepeats()) event.preventDefault();
    });
    return button;
  }
}
