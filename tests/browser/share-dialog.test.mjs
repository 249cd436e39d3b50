// A lecturer's way through Share: notation, slides and homework.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { button, fileAddress, stateOf, useBrowser } from '../support/browser.mjs';
import { coinLine } from '../support/command.mjs';
import { tab, useDownloads } from '../support/share.mjs';

const open = useBrowser();
const { download } = useDownloads();
const field = (page, name) => page.getByRole('textbox', { name, exact: true });

async function openShare(query, group) {
  const page = await open(fileAddress + query);
  await button(page, 'Share').click();
  await tab(page, group).click();
  return page;
}

test('the notation is set in Share, and reaches the page, the link and the slides', async () => {
  const page = await openShare('?step=4', 'Show');
  await page.getByText('Notation: dp[i][j], counting from 0').click();
  const pattern = field(page, 'How your course writes a cell');
  await pattern.fill('V(l');
  await page.getByText('is not a name with two indices').waitFor();
  assert.equal((await stateOf(page)).error, null);
  await pattern.pressSequentially(',r)');
  await page.getByLabel('Count from').selectOption('1');
  await page.getByText('Notation: V(l,r), counting from 1').waitFor();
  const state = await stateOf(page);
  assert.match(state.text, /V\(1,2\) = max/);
  assert.deepEqual(await stateOf(await open(await field(page, 'Link').inputValue())), state);

  await tab(page, 'Slides').click();
  await field(page, 'Steps').fill('4-6');
  const path = await download(page, 'PowerPoint');
  assert.equal(basename(path), 'coins-steps-4-6.pptx');
  const files = unzipSync(readFileSync(path));
  assert.equal(Object.keys(files).filter((name) => /slides\/slide\d+\.xml$/.test(name)).length, 3);
  assert.match(strFromU8(files['ppt/notesSlides/notesSlide1.xml']), /V\(1,2\)/);
  assert.match(readFileSync(await download(page, 'GIF'), 'latin1'), /^GIF89a.*NETSCAPE2\.0/s);
});

test('a long export shows its progress and can be cancelled, and a bad range is named', async () => {
  const page = await openShare('?random=18', 'Slides');
  page.on('download', () => assert.fail('nothing should be saved'));
  await button(page, 'GIF').click();
  await page.getByRole('progressbar', { name: /^Slide \d+ of 173$/ }).waitFor();
  await button(page, 'Cancel').press('Enter');
  await page.getByText('Cancelled.').waitFor();
  assert.ok(await button(page, 'GIF').evaluate((element) => element.matches(':focus')));

  await field(page, 'Steps').fill('9-900');
  await button(page, 'Beamer').click();
  await page.getByText('The steps run from 0 to 172').waitFor();
});

test('the tabs follow the arrow keys, and what was typed outlasts the dialog', async () => {
  const page = await open(`${fileAddress}?step=0`);
  await button(page, 'Share').press('Enter');
  await page.keyboard.press('ArrowLeft');
  await field(page, 'Name of the assignment').fill('Week 3');
  await page.keyboard.press('Escape');
  await button(page, 'Share').press('Enter');
  assert.equal(await field(page, 'Name of the assignment').inputValue(), 'Week 3');
});

test("homework is handed out as a link, a file or a student's own worksheet", async () => {
  const page = await openShare('?problem=matrix-chain&index-from=1&step=9', 'Homework');
  await field(page, 'Name of the assignment').fill('Week <3>');
  await field(page, 'Items').fill('3');
  await page.getByText('Homework takes 4 to 20 items').waitFor();
  await field(page, 'Items').fill('5');

  const link = await field(page, 'Link for the class').inputValue();
  const file = pathToFileURL(await download(page, 'Download the homework as one HTML file'));
  const state = await stateOf(await open(`${link}&student=s1042`));
  assert.deepEqual([state.problem, state.mode, state.count], ['matrix-chain', 'predict', 5]);
  assert.deepEqual(await stateOf(await open(`${file}?student=s1042`)), state);
  assert.ok('imsmanifest.xml' in unzipSync(readFileSync(await download(page, 'SCORM'))));

  await page.getByText('On paper').click();
  await field(page, 'For one student').fill('s1042');
  await page.getByLabel('Show the recurrence').uncheck();
  const options = [...new URL(link).searchParams].map(([name, value]) => `--${name}=${value}`);
  for (const [name, ...flags] of [
    ['Worksheet', 'worksheet', '--no-recurrence'],
    ['Without the key', 'worksheet', '--no-recurrence', '--no-key'],
    ['Key alone', 'key'],
  ]) {
    assert.equal(
      readFileSync(await download(page, name), 'utf8'),
      coinLine(['export', '--format', ...flags, ...options, '--student=s1042']).stdout,
    );
  }
});
