import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { coinLine, commandFile } from '../support/command.mjs';

/** The XML of each slide and of its notes. */
function deckOf(...options) {
  const args = [commandFile, 'export', '--format', 'pptx', '--out', '-', ...options];
  const { stdout, stderr, status } = spawnSync(process.execPath, args);
  assert.equal(status, 0, String(stderr));
  const files = unzipSync(stdout);
  assert.ok(!Object.keys(files).some((name) => name.startsWith('ppt/media/')));
  return Object.keys(files)
    .filter((name) => /^ppt\/slides\/slide\d+\.xml$/.test(name))
    .map((_, index) => ({
      shapes: strFromU8(files[`ppt/slides/slide${index + 1}.xml`]),
      notes: strFromU8(files[`ppt/notesSlides/notesSlide${index + 1}.xml`]),
    }));
}

/** Where the shape that holds this very text is. */
function placeOf(text, { shapes }) {
  const shape = shapes.split('<p:sp>').find((each) => each.includes(`<a:t>${text}</a:t>`));
  return shape.match(/<a:off [^>]*><a:ext [^>]*>/)[0];
}

test('pptx has a slide of native shapes for each step, in place, with notes', () => {
  const deck = deckOf();
  assert.equal(deck.length, 8);
  for (const [step, slide] of deck.entries()) {
    assert.ok(slide.shapes.includes(`Step ${step} of 7`));
    for (const label of ['i=2', 'j=0'])
      assert.equal(placeOf(label, slide), placeOf(label, deck[0]));
  }
  assert.match(deck[5].shapes, /<a:tailEnd type="triangle"/);
  assert.ok(deck[5].notes.includes('dp[1][2] = max(3, -3) = 3'));
});

test("pptx takes a range, the notation and the language, and a lecturer's title stays text", () => {
  const deck = deckOf(
    ...['--steps', '3-4', '--notation', 'V(l,r)', '--index-from', '1', '--lang', 'zh'],
    ...['--problem', 'custom', '--problem-title', '</a:t> & "x"', '--row', '2 7 9'],
    ...['--problem-base', 'a[l]', '--problem-recurrence', 'max(V(l+1,r), V(l,r-1))'],
  );
  assert.equal(deck.length, 2);
  assert.ok(deck[1].shapes.includes('&lt;/a:t&gt; &amp; &quot;x&quot; · 第 4 步'));
  assert.ok(deck[1].notes.includes('V(1,2) = '));
});

test('beamer is one frame with an overlay for each step', () => {
  const { stdout } = coinLine(['export', '--format', 'beamer', '--steps', '4-6']);
  assert.equal(stdout.match(/\\begin\{frame\}/g).length, 1);
  assert.deepEqual(stdout.match(/\\note<\d+>/g), ['\\note<1>', '\\note<2>', '\\note<3>']);
  assert.match(stdout, /\\only<3-3>\{[^\n]*Step 6 of 7/);
});

test('slides that cannot be made are refused with the cause', () => {
  for (const [args, message] of [
    [['gif'], /needs a browser/],
    [['pptx', '--out', '-', '--random', '20'], /at most 200 steps.* 0-199/],
    [['beamer', '--steps', '5-3'], /from 0 to 7.*“5-3”/],
    [['beamer', '--random', '41', '--steps', '1'], /at most 40 coins/],
  ]) {
    const { status, stdout, stderr } = coinLine(['export', '--format', ...args]);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, message);
  }
});
