// Carries out what a lesson asks of the browser: files, the clipboard, fullscreen and dialogs.
import type { BrowserCommand, Lesson } from 'wasm:lesson';
import type { Course } from '../homework/course.ts';
import { createHandInDialog } from '../homework/hand-in-dialog.ts';
import type { Progress } from '../homework/progress.ts';
import { createShareDialog } from '../share/share-dialog.ts';
import type { CodeView } from './code-view.ts';
import { FileOpener, textOf } from './file-opener.ts';
import { createHelpDialog } from './help-dialog.ts';

/** The lesson's stage, as far as its effects need it. */
export interface EffectTarget {
  readonly lesson: Lesson;
  readonly element: HTMLElement;
  readonly progress: Progress;
  command(change: (lesson: Lesson) => void): void;
  enterRow(change: (lesson: Lesson) => void, characters?: number): void;
}

interface Host {
  element: HTMLElement;
  isFullPage: boolean;
  course: Course | undefined;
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
    if (command === 'openShareDialog')
      this.#showModal(
        createShareDialog({
          lesson: this.#stage.lesson,
          isFullPage: this.#host.isFullPage,
          command: (change) => this.#stage.command(change),
        }),
      );
    if (command === 'openHandInDialog') this.#handIn();
    if (command === 'openHelpDialog')
      this.#showModal(
        createHelpDialog(this.#stage.lesson.help(), () =>
          this.#stage.command((lesson) => lesson.startTour()),
        ),
      );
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

  #handIn(): void {
    this.#stage.command(() => this.#stage.progress.catchUp());
    const { lesson } = this.#stage;
    const homework = lesson.homework();
    if (homework)
      this.#showModal(createHandInDialog({ ...this.#host, homework, words: lesson.dialogWords() }));
  }

  #showModal(dialog: HTMLDialogElement): void {
    const stage = this.#stage;
    stage.command((lesson) => lesson.suspend());

    dialog.addEventListener('close', () => stage.command((lesson) => lesson.resume()));
    stage.element.append(dialog);
    dialog.showModal();
  }
}
