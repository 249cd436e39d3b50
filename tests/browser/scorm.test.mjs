// The SCORM package, in scorm-again's run-time.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { button, painted, useBrowser } from '../support/browser.mjs';
import { coinLine, commandFile } from '../support/command.mjs';
import { useSite } from '../support/site.mjs';
import { answerCell, giveName, handIn, press, quizOf, typeValue } from '../support/student.mjs';

const open = useBrowser();
const site = await useSite();

function packageOf(...flags) {
  const args = [commandFile, 'export', '--format', 'scorm', ...flags];
  return unzipSync(execFileSync(process.execPath, args, { maxBuffer: 2 ** 26 }));
}

const files = packageOf('--assignment', 'Week <3> & 作业', '--random', '4');
const content = site.page(strFromU8(files['index.html']));
const frameOf = (address) => `<iframe src="${address}" width="1200" height="690"></iframe>`;

/** A course page, two frames above the package. `data` is what it kept from an earlier visit. */
function coursePage({ data = {}, script = '', address = content } = {}) {
  const cmi = { ...data, core: { student_id: 's1001', credit: 'credit', ...data.core } };
  return site.page(`<script src="/node_modules/scorm-again/dist/scorm12.min.js"></script>
    <script>
      API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON(${JSON.stringify({ cmi })});
      ${script}
    </script>${frameOf(site.page(frameOf(address)))}`);
}

async function lessonIn(page) {
  const lesson = page.frames().at(-1);
  await button(lesson, 'Help').waitFor();
  await painted(lesson);
  return lesson;
}

async function launch(options) {
  const page = await open(coursePage(options), { isHost: true });
  return { page, lesson: await lessonIn(page) };
}

async function recorded(page) {
  const { core, suspend_data } = await page.evaluate(() => window.API.renderCMIToJSONObject().cmi);
  const { lesson_status, score, exit } = core;
  return { core: { lesson_status, score, exit }, suspend_data };
}

const warning = (lesson) => lesson.getByText('Your course is not recording this work');

test('the manifest is well-formed, and names the one page as a SCO', async () => {
  assert.deepEqual(Object.keys(files), ['imsmanifest.xml', 'index.html']);
  const page = await open(site.page(''), { isHost: true });
  const read = await page.evaluate((text) => {
    const manifest = new DOMParser().parseFromString(text, 'application/xml');
    const resource = manifest.querySelector('resource');
    return [
      manifest.querySelector('parsererror, item > title').textContent,
      resource.getAttribute('adlcp:scormtype'),
      resource.getAttribute('href'),
    ];
  }, strFromU8(files['imsmanifest.xml']));
  assert.deepEqual(read, ['Week <3> & 作业', 'sco', 'index.html']);
});

test('the course names the student, resumes on another computer, and gets the score', async () => {
  const first = await launch();
  await first.lesson.getByText('· s1001').waitFor({ state: 'attached' });
  assert.equal(await button(first.lesson, 'Change name').count(), 0);
  assert.equal((await recorded(first.page)).core.lesson_status, 'incomplete');
  await press(first.lesson, 'Start');
  await answerCell(first.lesson);
  await answerCell(first.lesson, 1);
  await first.page.evaluate(() => document.querySelector('iframe').remove());
  assert.equal(await first.page.evaluate(() => window.API.isTerminated()), true);
  const data = await recorded(first.page);
  assert.deepEqual(data.core, {
    lesson_status: 'incomplete',
    score: { raw: '16.67', min: '0', max: '100' },
    exit: 'suspend',
  });

  const { page, lesson } = await launch({ data });
  assert.deepEqual(await quizOf(lesson), { right: 1, asked: 2 });
  for (let cell = 2; cell < 6; cell++) await answerCell(lesson);
  const { core } = await recorded(page);
  assert.deepEqual([core.lesson_status, core.score.raw], ['completed', '83.33']);
  assert.match((await handIn(lesson)).text, /Your course has this mark/);
  assert.equal(await warning(lesson).count(), 0);

  // The lecturer has since put another task in its place.
  const other = packageOf('--assignment', 'Week 4')['index.html'];
  const replaced = await launch({
    data: await recorded(page),
    address: site.page(strFromU8(other)),
  });
  assert.deepEqual(await quizOf(replaced.lesson), { right: 0, asked: 0 });
  await handIn(replaced.lesson);
  const { core: afresh } = await recorded(replaced.page);
  assert.deepEqual([afresh.lesson_status, afresh.score.raw], ['incomplete', '0']);
});

test('answers that outgrow the suspend data still earn their mark, and never lower it', async () => {
  const { page, lesson } = await launch();
  await press(lesson, 'Start');
  await answerCell(lesson);
  const { suspend_data: short } = await recorded(page);
  // Misses in the second cell, up to the last that fits.
  const full = `${short}_r${'_999'.repeat((4094 - short.length) / 4)}`;
  const second = await launch({ data: { suspend_data: full } });
  await typeValue(second.lesson);
  await answerCell(second.lesson);
  const data = await recorded(second.page);
  assert.ok(data.suspend_data.startsWith(full.slice(full.indexOf('_')), full.indexOf('_')));
  assert.ok(data.suspend_data.length <= 4096);
  assert.equal(data.core.score.raw, '33.33');
  await second.page.reload();
  assert.deepEqual(await quizOf(await lessonIn(second.page)), { right: 2, asked: 3 });

  const elsewhere = await launch({ data });
  assert.equal((await quizOf(elsewhere.lesson)).right, 1);
  assert.equal((await recorded(elsewhere.page)).core.score.raw, '33.33');
});

test('without a run-time the page asks for the name, warns, and hands in by link', async () => {
  const page = await open(content, { isHost: true });
  await lessonIn(page);
  await warning(page).waitFor();
  await giveName(page, 's1001');
  await press(page, 'Start');
  await answerCell(page);
  await page.reload();
  const { text, link } = await handIn(await lessonIn(page));
  assert.match(text, /Your course has not taken this mark/);
  assert.match(coinLine(['mark', '-'], link).stdout, /,s1001,1,1,6$/m);
});

const refusals = {
  'refuses the score': `API.LMSSetValue = (name, value) =>
    window.isMended || !name.endsWith('raw') ? working.LMSSetValue(name, value) : 'false'`,
  'fails to commit': `API.LMSCommit = () => {
    if (!window.isMended) throw new Error('Offline');
    return working.LMSCommit('');
  }`,
};

for (const [name, refusal] of Object.entries(refusals)) {
  test(`a course that ${name} is told again, and the student meanwhile`, async () => {
    const script = `const working = { LMSSetValue: API.LMSSetValue.bind(API), LMSCommit: API.LMSCommit.bind(API) };
      ${refusal}`;
    const { page, lesson: before } = await launch({ script });
    await press(before, 'Start');
    await answerCell(before);
    await warning(before).waitFor();
    // The course has lost the visit, and this browser has not.
    await page.reload();
    const lesson = await lessonIn(page);
    assert.deepEqual(await quizOf(lesson), { right: 1, asked: 1 });
    await page.evaluate(() => Object.assign(window, { isMended: true }) && null);
    assert.match((await handIn(lesson)).text, /Your course has this mark/);
    assert.equal((await recorded(page)).core.score.raw, '16.67');
    await warning(lesson).waitFor({ state: 'detached' });
  });
}
