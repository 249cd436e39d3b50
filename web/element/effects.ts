// Carries out what a lesson asks of the browser: files, the clipboard, fullscreen and the Share dialog.
import type { BrowserCommand, Lesson } from 'wasm:lesson';
import { createShareDialog } from '../share/share-dialog.ts';
import type { CodeView } from './code-view.ts';
import { FileOpener, textOf } from './file-opener.ts';

/** The lesson's stage, as far as its effects need it. */
export interface EffectTarget {
  readonly lesson: Lesson;
  readonly element: HTMLElement;
  command(change: (lesson: Lesson) => void): void;
  enterRow(change: (lesson: Lesson) => void, characters?: number): void;
  activate(controlId: string, value: number): void;
  shows(controlId: string): boolean;
}

interface Host {
  element: HTMLElement;
  isFullPage: boolean;
}

export class Effects {
  readonly #stage: EffectTarget;
  readonly #host: Host;
  readonly #code: CodeView;
  readonly #opener: FileOpener;

  constructor(stage: EffectTarget, host: Host, code: CodeView) {
    this.#stage = stage;
    this.#host = host;
    this.#code = code;
    this.#opener = new FileOpener(stage.element, (file) => this.#open(file));
    stage.element.append(this.#opener.element);
    host.element.addEventListener('fullscreenchange', () => {
      if (!this.#isFullscreen()) stage.command((lesson) => lesson.setPresenting(false));
    });
  }

  async run(command: BrowserCommand): Promise<void> {
    if (command === 'pickFile') this.#opener.pick();
    if (command === 'openShareDialog') this.#share();
    // Where fullscreen is refused, the lesson is presented in place.
    if (command === 'enterFullscreen') this.#host.element.requestFullscreen?.().catch(() => {});
    if (command === 'copyCode') {
      const copied = await this.#code.copy();
      this.#stage.command((lesson) => lesson.reportCopy(copied));
    }
  }

  leaveFullscreen(): void {
    if (this.#isFullscreen()) document.exitFullscreen().catch(() => {});
  }

  #isFullscreen(): boolean {
    return this.#host.element.matches(':fullscreen');
  }

  async #open(file: File): Promise<void> {
    const isAdmitted = this.#stage.lesson.admitFile(file.size);
    const text = isAdmitted ? await textOf(file) : undefined;
    this.#stage.enterRow((lesson) => text !== undefined && lesson.open(text), text?.length);
  }

  #share(): void {
    const stage = this.#stage;
    stage.command((lesson) => lesson.suspend());
    const unplaced = ['open', 'present', 'locale'].filter((id) => !stage.shows(id));
    const dialog = createShareDialog({
      lesson: stage.lesson,
      isFullPage: this.#host.isFullPage,
      extras: Object.fromEntries(unplaced.map((id) => [id, () => stage.activate(id, 0)])),
    });
    dialog.addEventListener('close', () => stage.command((lesson) => lesson.resume()));
    stage.element.append(dialog);
    dialog.showModal();
  }
}
