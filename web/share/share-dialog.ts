// The Share dialog. It is visible DOM, because its texts are there to be selected.
import type { Lesson } from 'wasm:lesson';
import { createButton, createDialog } from '../element/dialog.ts';
import { create } from '../element/dom.ts';
import { download, pngOf } from './files.ts';
import { elementSnippet, iframeSnippet, standalonePage } from './markup.ts';
import { isLocal, ownSource, pageAddress, scriptAddress } from './origin.ts';

const fileNames = {
  svg: 'coin-line.svg',
  png: 'coin-line.png',
  tikz: 'coin-line.tex',
  csv: 'coin-line.csv',
  md: 'coin-line.md',
  worksheet: 'coin-line-worksheet.html',
};
type Format = keyof typeof fileNames;

interface Sharing {
  lesson: Lesson;
  isFullPage: boolean;
}

export function createShareDialog({ lesson, isFullPage }: Sharing): HTMLDialogElement {
  const words = lesson.dialogWords();
  const say = (name: string) => words[name] ?? name;
  const status = create('p', { role: 'status' });
  const button = (label: string, act: () => unknown) => createButton(say(label), act);

  const copyable = (label: string, copyLabel: string, text: string) => {
    const field = create('textarea', { readonly: '', rows: '2', 'aria-label': say(label) }, text);
    const copy = async () => {
      try {
        await navigator.clipboard.writeText(text);
        status.textContent = say('copied');
      } catch {
        field.focus();
        field.select();
        status.textContent = say('notCopied');
      }
    };
    return create('div', { class: 'copyable' }, field, button(copyLabel, copy));
  };

  const save = async (format: Format) => {
    const made = lesson.exported(format === 'png' ? 'svg-for-png' : format, { hasKey: true, showsRecurrence: true });
    status.textContent = 'error' in made ? made.error : '';
    if ('error' in made) return;
    try {
      download(fileNames[format], format === 'png' ? await pngOf(made.text) : made.text);
    } catch {
      status.textContent = say('noPng');
    }
  };
  const formats = (label: string, ...names: Format[]) =>
    create(
      'div',
      { class: 'formats' },
      create('span', {}, say(label)),
      ...names.map((name) => button(name, () => save(name))),
    );

  const page = pageAddress(isFullPage);
  const link = `${page}?${new URLSearchParams(lesson.link())}`;
  const { fitsInLink, programFitsInLink } = lesson.narration();
  const warnings = [
    ...(fitsInLink ? [] : ['tooLong']),
    ...(fitsInLink && !programFitsInLink ? ['programTooLong'] : []),
    ...(isLocal(page) ? ['localOnly'] : []),
    ...(parent === window ? [] : ['framed']),
  ];
  const savePage = () =>
    download('coin-line-lesson.html', standalonePage(ownSource(), lesson.settings()));

  const dialog: HTMLDialogElement = createDialog(
    { 'aria-label': say('title') },
    create(
      'div',
      { class: 'heading' },
      create('b', {}, say('title')),
      button('close', () => dialog.close()),
    ),
    ...warnings.map((name) => create('p', { class: 'warning' }, say(name))),
    button('html', savePage),
    ...(fitsInLink
      ? [
          copyable('link', 'copyLink', link),
          copyable('iframe', 'copyIframe', iframeSnippet(link)),
          copyable('element', 'copyElement', elementSnippet(scriptAddress, lesson.link())),
          create('p', { class: 'hint' }, say(isFullPage ? 'needsScript' : 'needsPage')),
        ]
      : []),
    formats('thisStep', 'svg', 'png', 'tikz'),
    formats('wholeTable', 'csv', 'md', 'worksheet'),

    status,
  );

  return dialog;
}
