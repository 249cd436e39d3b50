// The full page: one element, with the address bar, the keyboard and the parent frame given to it.
import { setAttribute } from '../element/dom.ts';
import { type CoinLineElement, pageHooks, stages } from '../element/element.ts';
import { lessonKey } from '../element/keys.ts';
import { addFontsToDocument, loadRuntime } from '../element/runtime.ts';
import { warmUp } from '../element/shared-canvas.ts';
import { Course } from '../homework/course.ts';
import { Warning } from '../homework/warning.ts';
import { Address } from './address.ts';
import { Parent } from './parent.ts';
import { applyQuery } from './query.ts';

/** The page ships marked as English, which says nothing of its reader. */
function readersLanguages(): string {
  const declared = document.documentElement.lang;
  return declared === 'en' ? navigator.languages.join() : declared;
}

/** A link that was handed in from a SCORM package opens as any other, and reports to no course. */
function joinCourse(element: Element): Course | undefined {
  if (!element.hasAttribute('data-scorm') || new URLSearchParams(location.search).has('answers'))
    return undefined;
  const course = new Course();
  if (course.student) element.setAttribute('student', course.student);
  return course;
}

/** Call it before the element is defined, so that the element starts with the query's options. */
export function adoptAsFullPage(element: CoinLineElement): void {
  let address: Address | undefined;
  // Starting up is no change of the reader's.
  let isFollowing = false;
  const course = joinCourse(element);
  const warning = new Warning(element, course);
  pageHooks.set(element, {
    course,
    languages: readersLanguages(),
    begun: (lesson) => {
      if (parent === window) lesson.fillWindow();
      if (course?.student) lesson.fixName();
      const saved = address?.saved();
      if (saved) lesson.restore(saved, true);
      address?.settle(lesson);
      queueMicrotask(() => {
        isFollowing = true;
      });
    },
    updated: (lesson, { languageTag }, before) => {
      setAttribute(document.documentElement, 'lang', languageTag);
      warning.follow(lesson);
      if (isFollowing) address?.follow(lesson, before);
    },
    needsHeight: (height) => framer?.askForHeight(height),
  });
  addEventListener('popstate', () => {
    const saved = address?.saved();
    if (saved) stages.get(element)?.command((lesson) => lesson.restore(saved, false));
  });

  const optionNames = loadRuntime().then((runtime) => {
    addFontsToDocument();
    const names = runtime.optionNames();
    // In a course the address is the course system's, and says nothing of the work.
    if (course) return names;
    address = new Address(names);
    applyQuery(address.read(), element, names);
    return names;
  });
  optionNames.catch(() => {}); // The element says why.
  const framer = parent === window ? undefined : new Parent(element, optionNames);

  if (parent === window) warmUp();
  element.replaceChildren();
  document.addEventListener('keydown', (event) => {
    if (framer?.slideIsUp !== false && stages.get(element)?.takeKey(event)) return;
    framer?.passOn(lessonKey(event) ?? '');
  });
}
