// The Hand in dialog. Its words are in core/view/homework_dialog.h.
import type { Homework } from 'wasm:lesson';
import { createDialog, createHeading } from '../element/dialog.ts';
import { create } from '../element/dom.ts';
import { formatWords } from '../element/words.ts';
import { createCopyable } from '../share/copyable.ts';
import { isLocal, pageAddress } from '../share/origin.ts';
import { hasTries, unstarted } from './answers.ts';
import type { Course } from './course.ts';

interface HandingIn {
  homework: Homework;
  words: Record<string, string>;
  isFullPage: boolean;
  course: Course | undefined;
}

function linkOf({ link, answers }: Homework, isFullPage: boolean): string {
  const address = pageAddress(isFullPage);
  const query = new URLSearchParams(link);
  // At the end, so that a link cut off anywhere is known to be, and is not marked as other work.
  query.delete('answers');
  if (!hasTries(answers)) query.delete('step');
  query.append('answers', hasTries(answers) ? answers : unstarted);
  // A data: address would put the whole page into the link.
  return `${/^(https?|file):/.test(address) ? address : 'coin-line.html'}?${query}`;
}

export function createHandInDialog({
  homework,
  words,
  isFullPage,
  course,
}: HandingIn): HTMLDialogElement {
  const { assignment, student, right, asked, questions } = homework;
  const toDo = questions - asked;
  const say = (name: string, ...values: (string | number)[]) => formatWords(words, name, values);
  const status = create('p', { role: 'status' });

  const link = linkOf(homework, isFullPage);
  // An earlier refusal may have passed.
  course?.report(homework);
  const advice = course ? (course.isFailing ? 'courseLacksMark' : 'courseHasMark') : 'sendLink';

  const dialog: HTMLDialogElement = createDialog(
    { 'aria-label': say('handIn'), 'aria-describedby': 'standing' },
    createHeading(say('handIn'), say('close'), () => dialog.close()),
    create(
      'div',
      { id: 'standing' },
      create('p', {}, create('bdi', {}, student), ' · ', create('bdi', {}, assignment)),
      create('p', {}, create('b', {}, say('mark', right, questions))),
      ...(toDo > 0 ? [create('p', { class: 'warning' }, say('unfinished', toDo))] : []),
      create('p', course?.isFailing ? { class: 'warning' } : {}, say(advice)),
    ),
    createCopyable({
      label: say('link'),
      copyLabel: say('copyLink'),
      text: link,
      report: (isCopied) => {
        status.textContent = say(isCopied ? 'copied' : 'notCopied');
      },
    }),
    ...(isLocal(link) && !course ? [create('p', { class: 'hint' }, say('linkIsLocal'))] : []),
    status,
  );
  return dialog;
}
