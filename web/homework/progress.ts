// Keeps a homework's answers for a reload or a later visit, and takes them up again.
import type { Homework, Lesson } from 'wasm:lesson';
import { continues, hasTries } from './answers.ts';
import type { Course } from './course.ts';
import { namesOf } from './names.ts';
import { readStored, store } from './storage.ts';

export class Progress {
  readonly #lesson: Lesson;
  readonly #element: Element;
  readonly #course: Course | undefined;
  #last: Homework | null = null;
  /** Whose work on which task, and what a link or the host page said of it. */
  #subject = '';
  /** The answers that the work was opened with. */
  #given = '';

  constructor(lesson: Lesson, element: Element, course: Course | undefined) {
    this.#lesson = lesson;
    this.#element = element;
    this.#course = course;
  }

  /** Call it after any change to the lesson, which it may change in turn. */
  follow(): void {
    const homework = this.#lesson.homework();
    if (homework && this.#subjectOf(homework) !== this.#subject) this.#open(homework);
    else if (homework && homework.answers !== this.#last?.answers) this.#keep(homework);
    else if (homework) return;
    this.#last = homework && this.#lesson.homework();
    this.#subject = this.#last ? this.#subjectOf(this.#last) : '';
  }

  /** Takes up the tries that another tab has added to this work. */
  catchUp(): void {
    const homework = this.#lesson.homework();
    if (!homework || this.#course) return;
    const stored = readStored('localStorage', namesOf(homework));
    if (continues(stored, homework.answers) && !continues(homework.answers, stored))
      this.#load(stored, homework);
  }

  #subjectOf(homework: Homework): string {
    return JSON.stringify([namesOf(homework), this.#element.getAttribute('answers')]);
  }

  #open({ assignment, student, answers }: Homework): void {
    const last = this.#last;
    const isTyped = last?.assignment === assignment && !last.student !== !student;
    const isGiven = student === this.#element.getAttribute('student');
    // The name lasts only as long as the tab, because a lab's computers are shared.
    if (isTyped && !isGiven) store('sessionStorage', [assignment], student);
    this.#given = answers;
    // A host page that names the student knows best.
    if (isGiven && !this.#element.hasAttribute('data-full-page')) this.#lesson.fixName();
    // A link shows the tries that it holds, since its reader may be the lecturer.
    if (hasTries(this.#element.getAttribute('answers') ?? '') && (isGiven || !isTyped)) {
      if (student === readStored('sessionStorage', [assignment])) this.catchUp();
      return;
    }
    const name = student ? '' : readStored('sessionStorage', [assignment]);
    if (name) this.#lesson.configure([['student', name]]);
    const homework = this.#lesson.homework();
    if (homework?.student) this.#resume(homework);
  }

  #resume(homework: Homework): void {
    const here = readStored('localStorage', namesOf(homework));
    const inCourse = this.#course?.answersTo(homework) ?? '';
    const answers = continues(here, inCourse) ? here || inCourse : inCourse;
    if (!continues(homework.answers, answers)) this.#load(answers, homework);
    // The course may have missed the last visit's tries.
    this.#keep(this.#lesson.homework() ?? homework);
  }

  #keep(homework: Homework): void {
    // Whoever reads a link may step to its result, which is no work of theirs.
    if (continues(this.#given, homework.answers)) return;
    const names = namesOf(homework);
    const stored = readStored('localStorage', names);
    // A copy here would bring back an attempt that the lecturer has cleared in the course.
    if (this.#course?.report(homework)) store('localStorage', names, '');
    else if (continues(homework.answers, stored)) store('localStorage', names, homework.answers);
    // An older tab or link catches up, or it would be a second first try. Other work is left alone.
    else if (!this.#course && continues(stored, this.#given)) this.#load(stored, homework);
  }

  #load(answers: string, homework: Homework): void {
    this.#lesson.configure([['answers', answers]]);
    if (this.#lesson.homework()?.answers === answers) return;
    // They are damaged, which is no fault of the link and must not stop new work from being kept.
    this.#lesson.configure([['answers', homework.answers]]);
    store('localStorage', namesOf(homework), '');
  }
}
