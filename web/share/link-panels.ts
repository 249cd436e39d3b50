// Share's panels for showing the lesson as it stands, and for embedding it.
import { create } from '../element/dom.ts';
import { download } from './files.ts';
import { elementSnippet, iframeSnippet, standalonePage } from './markup.ts';
import { isLocal, ownSource, scriptAddress } from './origin.ts';
import { type Panel, primary } from './panel.ts';

function linkWarnings(panel: Panel): HTMLElement[] {
  const { fitsInLink, programFitsInLink } = panel.lesson.narration();
  return [
    ...(fitsInLink ? [] : ['tooLong']),
    ...(fitsInLink && !programFitsInLink ? ['programTooLong'] : []),
    ...(fitsInLink && isLocal(panel.page) ? ['localOnly'] : []),
  ].map((name) => panel.paragraph('warning', name));
}

function fileButton(panel: Panel): HTMLElement {
  return panel.button('html', () =>
    download(panel.lesson.fileName('html'), standalonePage(ownSource(), panel.lesson.settings())),
  );
}

export function showPanel(panel: Panel, isFullPage: boolean): HTMLElement[] {
  const warnings = linkWarnings(panel);
  const file = fileButton(panel);
  const link = panel.lesson.narration().fitsInLink
    ? [panel.copyable('link', 'copyLink', panel.linkTo(panel.lesson.link()))]
    : [];
  return [
    ...(warnings.length > 0
      ? [...warnings, primary(file), ...link]
      : [panel.paragraph('hint', 'showHint'), ...link.map(primary), file]),
    ...(isFullPage || link.length === 0 ? [] : [panel.paragraph('hint', 'needsPage')]),
    panel.formats('wholeTable', 'csv', 'md'),
  ];
}

export function embedPanel(panel: Panel, isFullPage: boolean): HTMLElement[] {
  const warnings = linkWarnings(panel);
  if (!panel.lesson.narration().fitsInLink) return [...warnings, primary(fileButton(panel))];
  const settings = panel.lesson.link();
  return [
    ...(warnings.length > 0 ? [...warnings, fileButton(panel)] : []),
    panel.paragraph('hint', 'embedHint'),
    primary(panel.copyable('iframe', 'copyIframe', iframeSnippet(panel.linkTo(settings)))),
    ...(isFullPage ? [] : [panel.paragraph('hint', 'needsPage')]),
    create(
      'details',
      {},
      create('summary', {}, panel.say('withoutIframe')),
      panel.copyable('element', 'copyElement', elementSnippet(scriptAddress, settings)),
      ...(isFullPage ? [panel.paragraph('hint', 'needsScript')] : []),
    ),
  ];
}
