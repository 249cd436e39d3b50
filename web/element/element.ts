// <coin-line>: the public face of a lesson.
import type { Lesson, Runtime } from 'wasm:lesson';
import dialogCss from '../share/dialog.css';
import { followDeck } from './deck.ts';
import { create } from './dom.ts';
import { loadRuntime } from './runtime.ts';
import { Stage } from './stage.ts';
import type { Score, State } from './state.ts';
import css from './style.css';

const noWasm =
  'Coin Line needs WebAssembly, which could not start here. ' +
  "If this site has a Content Security Policy, add 'wasm-unsafe-eval' to its script-src.";

/** For the full page, which needs more of its element than the public interface offers. */
export const stages = new WeakMap<Element, Stage>();
export const pageHooks = new WeakMap<
  Element,
  { updated(lesson: Lesson): void; needsHeight(pixels: number): void }
>();

// A removed element may be put back, so its lesson is freed only along with it.
const lessons = new FinalizationRegistry<Lesson>((lesson) => lesson.delete());

// Adopted, because a strict Content Security Policy blocks <style>.
let sheet: CSSStyleSheet | undefined;

function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css + dialogCss);
  }
  return sheet;
}

/** The `lang` that the element would inherit, through any shadow roots. */
function languageAround(element: Element): string {
  const root = element.getRootNode();
  const declared = element.parentElement?.closest('[lang]')?.getAttribute('lang');
  if (typeof declared === 'string' || !(root instanceof ShadowRoot)) return declared ?? '';
  return root.host.getAttribute('lang') ?? languageAround(root.host);
}

export class CoinLineElement extends HTMLElement {
  /** Resolves once `state` can be read. */
  readonly ready: Promise<void>;
  // The names of the options live in the wasm, too late for observedAttributes.
  readonly #attributes = new MutationObserver((records) => this.#applyChanges(records));
  #optionNames: string[] = [];
  #stage: Stage | undefined;
  #connection: AbortController | undefined;
  #announced = '';

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [styleSheet()];
    this.ready = loadRuntime().then((runtime) => this.#begin(runtime, root));
    this.ready.catch(() =>
      root.replaceChildren(create('p', { class: 'notice', role: 'alert' }, noWasm)),
    );
  }

  /** Null until `ready`. */
  get state(): State | null {
    this.#applyChanges(this.#attributes.takeRecords());
    return this.#stage?.lesson.state() ?? null;
  }

  next(): void {
    this.#command((lesson) => lesson.next());
  }

  previous(): void {
    this.#command((lesson) => lesson.previous());
  }

  play(): void {
    this.#command((lesson) => lesson.play());
  }

  pause(): void {
    this.#command((lesson) => lesson.pause());
  }

  /** Gives the lesson the keys. */
  override focus(): void {
    this.#stage?.element.focus({ preventScroll: true });
  }

  override blur(): void {
    if (this.shadowRoot?.activeElement instanceof HTMLElement) this.shadowRoot.activeElement.blur();
  }

  connectedCallback(): void {
    if (!this.#stage) return;
    this.#stage.start();
    this.#stage.command((lesson) => lesson.setPageLanguage(languageAround(this)));
    this.#connection = new AbortController();
    followDeck(this, (event) => this.#stage?.takeKey(event), this.#connection.signal);
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    // A move would leave it open, but no longer modal.
    this.shadowRoot?.querySelector('dialog')?.remove();
    // A move is a removal and an insertion, and need not cost the screen.
    queueMicrotask(() => {
      if (!this.isConnected) this.#stage?.stop();
    });
  }

  #begin(runtime: Runtime, root: ShadowRoot): void {
    const stage = new Stage(runtime, {
      element: this,
      isFullPage: pageHooks.has(this),
      changed: () => this.#announce(),
      scored: (score) => this.#send('score', score),
      needsHeight: (pixels) => pageHooks.get(this)?.needsHeight(pixels),
    });
    this.#stage = stage;
    this.#optionNames = runtime.optionNames();
    stages.set(this, stage);
    lessons.register(this, stage.lesson);
    root.append(stage.element);
    stage.lesson.setPageLanguage(languageAround(this));
    this.#attributes.observe(this, { attributeFilter: this.#optionNames });
    this.#configure(this.#optionNames.filter((name) => this.hasAttribute(name)));
    if (this.isConnected) this.connectedCallback();
    else stage.stop();
  }

  #command(change: (lesson: Lesson) => void): void {
    this.#applyChanges(this.#attributes.takeRecords());
    if (this.#stage) this.#stage.command(change);
    else
      this.ready.then(
        () => this.#command(change),
        () => {},
      );
  }

  #applyChanges(records: MutationRecord[]): void {
    const changed = new Set(records.map((record) => record.attributeName));
    if (changed.size > 0) this.#configure(this.#optionNames.filter((name) => changed.has(name)));
  }

  #configure(names: string[]): void {
    this.#stage?.command((lesson) =>
      lesson.configure(names.map((name) => [name, this.getAttribute(name)])),
    );
  }

  #announce(): void {
    if (!this.#stage) return;
    pageHooks.get(this)?.updated(this.#stage.lesson);
    const state = this.#stage.lesson.state();
    const announced = JSON.stringify(state);
    if (announced === this.#announced) return;
    this.#announced = announced;
    this.#send('change', state);
  }

  #send(name: string, detail: State | Score): void {
    this.dispatchEvent(new CustomEvent(name, { bubbles: true, composed: true, detail }));
  }
}
