// Holds each .po file against the phrases in the source, with gettext's own programs.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { findProgram, root } from '../../tools/shell.mjs';
import { catalogues, extractPhrases } from '../../tools/steps/phrases.mjs';

const skip = !findProgram(['xgettext']) && !process.env.CI && 'gettext is not installed';
const folder = mkdtempSync(join(tmpdir(), 'coin-line-phrases-'));
after(() => rmSync(folder, { recursive: true }));
const template = join(folder, 'coin-line.pot');
if (!skip) extractPhrases(template);

function complaintsOf(program, ...args) {
  const { status, stderr } = spawnSync(program, args, { encoding: 'utf8' });
  return status === 0 ? '' : stderr || `${program} failed`;
}

const missingFrom = (catalogue) => complaintsOf('msgcmp', catalogue, template);
const staleIn = (catalogue) => complaintsOf('msgcmp', '--use-untranslated', template, catalogue);

for (const catalogue of catalogues()) {
  test(`${catalogue} is valid, and translates each phrase and no other`, { skip }, () => {
    const path = join(root, catalogue);
    assert.equal(complaintsOf('msgfmt', '--check', '-o', join(folder, 'out.mo'), path), '');
    assert.equal(missingFrom(path), '');
    assert.equal(staleIn(path), '');
  });
}

test('a missing, empty, fuzzy or stale translation is noticed', { skip }, () => {
  const whole = readFileSync(join(root, 'core/base/locales/zh.po'), 'utf8');
  const changed = (entry) => {
    writeFileSync(join(folder, 'changed.po'), whole.replace(/msgid "Undo"\nmsgstr ".*"/, entry));
    return join(folder, 'changed.po');
  };
  for (const entry of ['', 'msgid "Undo"\nmsgstr ""', '#, fuzzy\n$&'])
    assert.notEqual(missingFrom(changed(entry)), '', entry);
  assert.match(staleIn(changed('$&\n\nmsgid "Undo all"\nmsgstr "x"')), /changed\.po/);
});
