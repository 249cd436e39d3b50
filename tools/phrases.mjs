// npm run phrases: writes build/coin-line.pot, and brings each .po file up to date with it.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './shell.mjs';
import { catalogues, extractPhrases } from './steps/phrases.mjs';

const template = join('build', 'coin-line.pot');
mkdirSync(join(root, 'build'), { recursive: true });
extractPhrases(template);
for (const catalogue of catalogues())
  run('msgmerge', ['--update', '--backup=none', '--no-wrap', '--quiet', catalogue, template]);
