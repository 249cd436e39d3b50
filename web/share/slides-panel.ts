// Share's panel for slides, and for a picture of one step.
import { create } from '../element/dom.ts';
import { exportSlides, type SlideFormat } from '../slides/export.ts';
import { download } from './files.ts';
import { type Panel, primary } from './panel.ts';

/** Makes one file at a time. Its progress stays on show under any panel. */
export class SlideExport {
  readonly element: HTMLElement;
  readonly #panel: Panel;
  readonly #bar = create('progress');
  readonly #cancel: HTMLElement;
  #running: AbortController | undefined;

  constructor(panel: Panel) {
    this.#panel = panel;
    this.#cancel = panel.button('cancel', () => this.cancel());
    this.element = create('div', { class: 'progress', hidden: '' }, this.#bar, this.#cancel);
  }

  cancel(): void {
    this.#running?.abort();
  }

  async start(format: SlideFormat, button: HTMLElement): Promise<void> {
    this.cancel();
    const running = new AbortController();
    this.#running = running;
    this.#panel.status.textContent = '';
    const outcome = await this.#save(format, running.signal);
    if (this.#running !== running) return;
    if (this.#cancel.matches(':focus')) button.focus();
    this.element.hidden = true;
    this.#panel.status.textContent = outcome;
  }

  async #save(format: SlideFormat, signal: AbortSignal): Promise<string> {
    const panel = this.#panel;
    const onProgress = (done: number, total: number) => {
      this.element.hidden = false;
      this.#bar.max = total;
      this.#bar.value = done;
      this.#bar.setAttribute('aria-label', panel.say('progress', done, total));
    };
    try {
      const { steps } = panel.choices;
      const file = await exportSlides(panel.lesson, { format, steps, signal, onProgress });
      download(file.name, file.content);
      return panel.say('saved', file.name);
    } catch (error) {
      return signal.aborted ? panel.say('cancelled') : (error as Error).message;
    }
  }
}

export function slidesPanel(panel: Panel, slides: SlideExport): HTMLElement[] {
  const { choices } = panel;
  const button = (format: SlideFormat): HTMLElement => {
    const pressed = panel.button(format, () => slides.start(format, pressed));
    return pressed;
  };
  const steps = panel.field(
    'steps',
    { value: choices.steps, placeholder: panel.say('allSteps') },
    ({ value }) => {
      choices.steps = value;
    },
  );
  return [
    panel.paragraph('hint', 'slidesHint'),
    create('div', { class: 'fields' }, steps, primary(button('pptx'))),
    panel.row('sameSteps', button('beamer'), button('gif')),
    panel.formats('thisStep', 'svg', 'png', 'tikz', 'tikz-picture'),
  ];
}
