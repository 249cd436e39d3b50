// Collects the phrases that the source marks with tr(), as a gettext template.
import { writeFileSync } from 'node:fs';
import { filesIn, needProgram, outputOf, stop } from '../shell.mjs';

export const catalogues = () => filesIn('core/base/locales', /\.po$/);

/** @param {string} template the file to write */
export function extractPhrases(template) {
  const sources = ['core', 'wasm'].flatMap((folder) => filesIn(folder, /\.(h|cpp)$/)).sort();
  const options = ['--from-code=UTF-8', '--keyword=tr:1g', '--no-location', '--output', '-'];
  // It warns of every phrase that has no context, so only its output is kept.
  const phrases = outputOf(needProgram(['xgettext'], 'Install gettext.'), [...options, ...sources]);
  writeFileSync(template, phrases || stop('xgettext found no phrases.'));
}
