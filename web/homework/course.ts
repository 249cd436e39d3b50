// The course system around a SCORM package's page: it names the student, and keeps answers and mark.
import type { Homework } from 'wasm:lesson';
import { hasTries } from './answers.ts';
import { ScormApi } from './scorm-api.ts';

const mostSuspendData = 4096;
const statusName = 'cmi.core.lesson_status';

export class Course {
  /** Empty if the course does not say. */
  readonly student: string = '';
  readonly #api = new ScormApi();
  readonly #isOpen = this.#api.send('Initialize');
  /** Otherwise the student is only looking round, and the course drops the mark. */
  readonly #givesCredit: boolean = false;
  /** The label of the task, and then the answers. */
  readonly #suspended: string = '';
  readonly #firstPercent: number = 0;
  #isFailing = true;

  constructor() {
    if (!this.#isOpen) return;
    const api = this.#api;
    this.student = api.get('cmi.core.student_id').trim();
    this.#givesCredit = api.get('cmi.core.credit') !== 'no-credit';
    this.#suspended = api.get('cmi.suspend_data');
    this.#firstPercent = Number(api.get('cmi.core.score.raw')) || 0;
    // A status that is never set may count as completed.
    if (!this.#isCompleted()) api.set(statusName, 'incomplete');
    // Without this a later visit starts a new attempt, even after the work is done.
    api.set('cmi.core.exit', 'suspend');
    this.#isFailing = !(api.send('Commit') && this.#givesCredit);
    addEventListener('pagehide', () => api.send('Finish'));
  }

  /** Whether the course lacks the mark so far. */
  get isFailing(): boolean {
    return this.#isFailing;
  }

  /** Empty if it has none, or if the lecturer has since replaced the package with another task. */
  answersTo(homework: Homework): string {
    const label = labelOf(homework);
    return this.#suspended.startsWith(label) ? this.#suspended.slice(label.length) : '';
  }

  /** True if the course now has both the mark and the answers. */
  report(homework: Homework): boolean {
    const api = this.#api;
    const { answers, right, questions, isFinished } = homework;
    // The course still holds the mark of the task that this one took the place of.
    const isReplacement = this.#suspended !== '' && !this.answersTo(homework);
    if (!this.#isOpen || !(hasTries(answers) || isReplacement)) return false;
    if (isReplacement) api.set(statusName, 'incomplete');
    const suspended = labelOf(homework) + answers;
    const hasAnswers =
      suspended.length <= mostSuspendData && api.set('cmi.suspend_data', suspended);
    // The range is optional, and the mark is a percentage in any case.
    api.set('cmi.core.score.min', 0);
    api.set('cmi.core.score.max', 100);
    const percent = Math.round((10_000 * right) / questions) / 100;
    // Answers that outgrew the suspend data are resumed from an earlier try, whose mark is lower.
    const least = this.answersTo(homework) ? this.#firstPercent : 0;
    const hasScore = api.set('cmi.core.score.raw', Math.max(percent, least));
    const hasStatus = !isFinished || this.#isCompleted() || api.set(statusName, 'completed');
    this.#isFailing = !(api.send('Commit') && hasScore && hasStatus && this.#givesCredit);
    return hasAnswers && !this.#isFailing;
  }

  /** The course may have turned completed into passed or failed. */
  #isCompleted(): boolean {
    return /^(completed|passed|failed)$/.test(this.#api.get(statusName));
  }
}

/** A task may be a long text in any script, so a hash stands for it. */
function labelOf({ assignment, task }: Homework): string {
  let hash = 0;
  for (const character of assignment + task)
    hash = (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0;
  return `${hash}:`;
}
