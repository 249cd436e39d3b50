// <coin-line>: the public face of a lesson.
import type { Lesson, Narration, Runtime, Settings } from 'wasm:lesson';
import type { Course } from '../homework/course.ts';
import handInCss from '../homework/hand-in-dialog.css';
import shareCss from '../share/share-dialog.css';
import cardsCss from './card-list.css';
import codeCss from './code-view.css';
import { followDeck } from './deck.ts';
import dialogCss from './dialog.css';
import helpCss from './help-dialog.css';
import menuCss from './menu.css';
import { createNotice, missingFeature } from './notices.ts';
import programCss from './program-editor.css';
import { reflectOptions, takeEarlyProperties } from './properties.ts';
import { loadRuntime } from './runtime.ts';
import { Stage } from './stage.ts';
import type { Score, State } from './state.ts';
import css from './style.css';

export interface PageHooks {
  /** In place of the `lang` around the element: tags in order of preference, between commas. */
  languages: string;
  /** The course system around a SCORM package's page. */
  course: Course | undefined;
  /** Once the attributes are in force, and before the first `change`. */
  begun(lesson: Lesson): void;
  updated(lesson: Lesson, narration: Narration, before?: Settings): void;
  needsHeight(pixels: number): void;
}

/** For the full page, which needs more of its element than the public interface offers. */
export const stages = new WeakMap<Element, Stage>();
export const pageHooks = new WeakMap<Element, PageHooks>();

// A removed element may be put back, so its lesson is freed only along with it.
const lessons = new FinalizationRegistry<Lesson>((lesson) => lesson.delete());

// Adopted, because a strict Content Security Policy blocks <style>.
let sheet: CSSStyleSheet | undefined;

function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(
      css + cardsCss + codeCss + programCss + dialogCss + shareCss + handInCss + helpCss + menuCss,
    );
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
  #failure: unknown;

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open' });
    if (missingFeature() !== 'oldBrowser') root.adoptedStyleSheets = [styleSheet()];
    takeEarlyProperties(this);
    this.ready = loadRuntime().then((runtime) => this.#begin(runtime, root));
    this.ready.catch((error) => this.#fail(error));
  }

  /** Null until `ready`, and after the lesson has run out of memory. */
  get state(): State | null {
    this.#applyChanges(this.#attributes.takeRecords());
    // Out of sight nothing moves, and a long run would have to be worked out again.
    if (this.#stage?.isInSight === false && this.#announced) return JSON.parse(this.#announced);
    return this.#stage?.attempt((lesson) => lesson.state()) ?? null;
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
    const stage = this.#stage;
    if (!stage) return;
    stage.start();
    stage.command((lesson) => lesson.setPageLanguage(this.#languages()));
    this.#connection = new AbortController();
    followDeck(
      {
        element: this,
        takeKey: (event) => stage.takeKey(event),
        setOnSlide: (isOnSlide, slidesIn) => stage.setOnSlide(isOnSlide, slidesIn),
      },
      this.#connection.signal,
    );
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
      course: pageHooks.get(this)?.course,
      changed: (narration, before) => this.#announce(narration, before),
      scored: (score) => this.#send('score', score),
      needsHeight: (pixels) => pageHooks.get(this)?.needsHeight(pixels),
      failed: (error) => this.#fail(error),
    });
    this.#stage = stage;
    this.#optionNames = runtime.optionNames();
    stages.set(this, stage);
    lessons.register(this, stage.lesson);
    root.append(stage.scroller);
    stage.lesson.setPageLanguage(this.#languages());
    this.#attributes.observe(this, { attributeFilter: this.#optionNames });
    this.#configure(
      this.#optionNames.filter((name) => this.hasAttribute(name)),
      pageHooks.get(this)?.begun,
    );
    if (this.#failure) throw this.#failure;
    if (this.isConnected) this.connectedCallback();
    else stage.stop();
  }

  #languages(): string {
    return pageHooks.get(this)?.languages ?? languageAround(this);
  }

  #fail(error: unknown): void {
    this.#failure = error;
    this.#stage = undefined;
    this.#connection?.abort();
    this.shadowRoot?.replaceChildren(
      createNotice(error, this.getAttribute('lang') ?? this.#languages()),
    );
  }

  #command(change: (lesson: Lesson) => void): void {
    this.#applyChanges(this.#attributes.takeRecords());
    if (this.#stage) this.#stage.command(change);
    else if (!this.#failure)
      this.ready.then(
        () => this.#command(change),
        () => {},
      );
  }

  #applyChanges(records: MutationRecord[]): void {
    const names = records.map((record) => record.attributeName ?? '');
    // Given together, `random` would win even where `coins` was set after it.
    const coinsComeLast =
      names.includes('random') &&
      Math.max(names.lastIndexOf('coins'), names.lastIndexOf('row')) > names.lastIndexOf('random');
    if (coinsComeLast) this.#configure(['random']);
    const rest = names.filter((name) => !coinsComeLast || name !== 'random');
    if (rest.length > 0) this.#configure([...new Set(rest)]);
  }

  #configure(names: string[], then?: (lesson: Lesson) => void): void {
    const settings = names.map((name): [string, string | null] => [name, this.getAttribute(name)]);
    const characters = settings.reduce((sum, [, value]) => sum + (value?.length ?? 0), 0);
    this.#stage?.command((lesson) => {
      lesson.configure(settings);
      then?.(lesson);
    }, characters);
  }

  #announce(narration: Narration, before?: Settings): void {
    if (!this.#stage) return;
    pageHooks.get(this)?.updated(this.#stage.lesson, narration, before);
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

reflectOptions(CoinLineElement.prototype);
