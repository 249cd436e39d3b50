// Share's panel for setting the lesson's problem as homework, on screen or on paper.
import type { Lesson, Settings } from 'wasm:lesson';
import { create } from '../element/dom.ts';
import { loadRuntime } from '../element/runtime.ts';
import { scormPackage } from '../homework/scorm-package.ts';
import { download } from './files.ts';
import { standalonePage } from './markup.ts';
import { isLocal, ownSource } from './origin.ts';
import { type Panel, primary } from './panel.ts';

function assignmentOf({ lesson, choices }: Panel) {
  return lesson.assignment(choices.assignment ?? '', choices.items);
}

/** Opens the homework out of sight, as that student would find it. */
async function asStudent(
  panel: Panel,
  settings: Settings,
  student: string,
  use: (lesson: Lesson) => unknown,
): Promise<void> {
  const lesson = new (await loadRuntime()).Lesson();
  try {
    lesson.setPageLanguage(panel.lesson.narration().languageTag);
    lesson.configure([...settings, ['student', student]]);
    const { error } = lesson.narration();
    if (error) panel.status.textContent = error;
    else await use(lesson);
  } finally {
    lesson.delete();
  }
}

function waysToHandOut(panel: Panel): HTMLElement[] {
  const assignment = assignmentOf(panel);
  if ('error' in assignment)
    return [create('p', { class: 'warning', role: 'alert' }, assignment.error)];
  const { settings } = assignment;
  const fileButton = (name: string, format: string, content: () => BlobPart) =>
    panel.button(name, () =>
      asStudent(panel, settings, '', (lesson) => download(lesson.fileName(format), content())),
    );
  const page = (name: string) =>
    fileButton(name, 'html', () => standalonePage(ownSource(), settings));
  const scorm = fileButton('scorm', 'scorm', () => scormPackage(ownSource(), settings));
  const link = panel.copyable('homeworkLink', 'copyLink', panel.linkTo(settings));
  return isLocal(panel.page)
    ? [
        panel.paragraph('warning', 'localHomework'),
        primary(page('homeworkFile')),
        link,
        panel.row('forCourseSystem', scorm),
      ]
    : [primary(link), panel.row('asFile', page('htmlFile'), scorm)];
}

function onPaper(panel: Panel): HTMLElement {
  const { choices } = panel;
  const sheetButton = (name: string, format: string, hasKey: boolean) =>
    panel.button(name, () => {
      const save = (lesson: Lesson) =>
        panel.save(format, lesson, { hasKey, showsRecurrence: choices.showsRecurrence });
      if (choices.student.trim() === '') return save(panel.lesson);
      const assignment = assignmentOf(panel);
      return 'error' in assignment
        ? panel.status.replaceChildren(assignment.error)
        : asStudent(panel, assignment.settings, choices.student, save);
    });
  const details = create(
    'details',
    choices.isOnPaper ? { open: '' } : {},
    create('summary', {}, panel.say('onPaper')),
    panel.field(
      'student',
      { value: choices.student, placeholder: panel.say('anyStudent') },
      ({ value }) => {
        choices.student = value;
      },
    ),
    create(
      'div',
      { class: 'formats' },
      panel.field(
        'showsRecurrence',
        { type: 'checkbox', ...(choices.showsRecurrence && { checked: '' }) },
        ({ checked }) => {
          choices.showsRecurrence = checked;
        },
      ),
      sheetButton('worksheet', 'worksheet', true),
      sheetButton('withoutKey', 'worksheet', false),
      sheetButton('key', 'key', true),
    ),
  );
  details.addEventListener('toggle', () => {
    choices.isOnPaper = details.open;
  });
  return details;
}

export function homeworkPanel(panel: Panel): HTMLElement[] {
  const { choices } = panel;
  choices.assignment ??= panel.say('firstAssignment');
  const ways = create('div', { class: 'stack' }, ...waysToHandOut(panel));
  const field = (name: 'assignment' | 'items', inputmode: string) =>
    panel.field(name, { value: choices[name] ?? '', inputmode }, ({ value }) => {
      choices[name] = value;
      ways.replaceChildren(...waysToHandOut(panel));
    });
  return [
    panel.paragraph('hint', 'homeworkHint'),
    create('div', { class: 'fields' }, field('assignment', 'text'), field('items', 'numeric')),
    ways,
    onPaper(panel),
  ];
}
