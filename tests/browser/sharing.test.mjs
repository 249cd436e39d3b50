import assert from 'node:assert/strict';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  button,
  choose,
  fileAddress,
  hostAddress,
  light,
  pixelsOf,
  stateOf,
  useBrowser,
} from '../support/browser.mjs';
import { coinLine } from '../support/command.mjs';
import { tab, useDownloads } from '../support/share.mjs';
import { useSite } from '../support/site.mjs';

const open = useBrowser();
const site = await useSite();
const { folder, download } = useDownloads();

const saveLesson = 'Download this lesson as one HTML file';
const textOf = (page, name) => page.getByRole('textbox', { name }).inputValue();

test('the link and both snippets open the same lesson', async () => {
  const page = await open(`${site.address}/index.html?coins=3+9+1+2&method=total&step=8`, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const state = await stateOf(page);
  await button(page, 'Share').click();
  await page.getByText('work only there').waitFor();
  await button(page, 'Copy link').click();
  await page.getByText('Copied.').waitFor();
  assert.deepEqual(
    await stateOf(await open(await page.evaluate(() => navigator.clipboard.readText()))),
    state,
  );
  await tab(page, 'Embed').click();
  await page.getByText('Without an iframe').click();
  assert.deepEqual(
    await stateOf(await open(site.page(await textOf(page, 'Element snippet')))),
    state,
  );
  const framing = await open(site.page(await textOf(page, 'Iframe snippet')), { isHost: true });
  await button(framing.frameLocator('iframe'), 'Next step').waitFor();
  assert.deepEqual(await stateOf(framing.frames()[1]), state);
});

test('an embedded lesson links to the one-file page, and a refused clipboard selects the text', async () => {
  const prepare = () => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
  };
  const page = await open(hostAddress, { prepare });
  await button(page.locator('#near'), 'Share').click();
  await button(page, 'Copy link').click();
  await page.getByText('The text is selected').waitFor();
  assert.match(
    await page.evaluate(() => getSelection().toString()),
    /dist\/coin-line\.html\?coins=3%2C9%2C1%2C2&step=5$/,
  );
});

test('a row too long to link goes into a saved page, which can save itself again', async () => {
  let page = await open(`${fileAddress}?step=0`);
  await page.getByRole('textbox').fill(Array(200).fill(1_234_567_890).join(' '));
  await page.keyboard.press('PageDown');
  const state = await stateOf(page);
  for (let generation = 0; generation < 2; generation++) {
    await button(page, 'Share').click();
    await page.getByText('too long for a link').waitFor();
    page = await open(pathToFileURL(await download(page, saveLesson)).href);
    assert.deepEqual(await stateOf(page), state);
  }
});

test("the command's page opens on its lesson, and a query amends or replaces it", async () => {
  const path = join(folder, 'lesson.html');
  coinLine([
    'export',
    '--format',
    'html',
    '--random',
    '5',
    '--method',
    'memo',
    '--step',
    '2',
    '--out',
    path,
  ]);
  const seen = async (query) => {
    const { count, method, step } = await stateOf(await open(pathToFileURL(path).href + query));
    return [count, method, step];
  };
  assert.deepEqual(await seen(''), [5, 'memo', 2]);
  assert.deepEqual(await seen('?step=4'), [5, 'memo', 4]);
  assert.deepEqual(await seen('?coins=1,2'), [2, 'gap', 0]);
});

test('the page exports what the command does, and a PNG of it', async () => {
  const page = await open(`${fileAddress}?step=4`);
  await button(page, 'Share').click();
  for (const [group, name, ...flags] of [
    ['Show', 'CSV', 'csv'],
    ['Show', 'Markdown', 'md'],
    ['Slides', 'SVG', 'svg'],
    ['Slides', 'TikZ', 'tikz'],
    ['Slides', 'TikZ to \\input', 'tikz', '--bare'],
    ['Slides', 'Beamer', 'beamer'],
  ]) {
    await tab(page, group).click();
    assert.equal(
      readFileSync(await download(page, name), 'utf8'),
      coinLine(['export', '--format', ...flags, '--step', '4']).stdout,
    );
  }
  const blue = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return new Uint32Array(
        context.getImageData(0, 0, image.width, image.height).data.buffer,
      ).filter((pixel) => pixel === 0xfffcecdc).length;
    },
    [...readFileSync(await download(page, 'PNG'))],
  );
  assert.ok(blue > 10_000);
});

test('the largest worksheet prints on two sheets', async () => {
  const path = join(folder, 'worksheet.html');
  coinLine([
    'export',
    '--format',
    'worksheet',
    '--random',
    '20',
    '--method',
    'total',
    '--out',
    path,
  ]);
  const page = await open(pathToFileURL(path).href, { isHost: true });
  for (const format of ['A4', 'Letter'])
    assert.match((await page.pdf({ format })).toString('latin1'), /\/Count 2\b/);
});

test('long coins stand apart on a worksheet, legibly and within the paper', async () => {
  const path = join(folder, 'wide-worksheet.html');
  for (const [count, coin] of [
    [6, 1_234_567_890],
    [20, 1_234_567_890],
    [3, -2_222_222_222_222_222],
    [20, -22_222_222_222_222],
  ]) {
    const coins = `--coins=${Array(count).fill(coin).join(' ')}`;
    coinLine(['export', '--format', 'worksheet', coins, '--out', path]);
    const page = await open(pathToFileURL(path).href, { isHost: true });
    const texts = await page.locator('th, td').evaluateAll((cells) =>
      cells
        .filter((cell) => cell.textContent)
        .map((cell) => {
          const range = new Range();
          range.selectNodeContents(cell);
          const ink = range.getBoundingClientRect();
          return {
            text: cell.textContent,
            size: Number.parseFloat(getComputedStyle(cell).fontSize),
            spare: cell.getBoundingClientRect().width - ink.width,
            overhang: ink.right - document.body.getBoundingClientRect().right,
          };
        }),
    );
    assert.ok(texts.filter(({ text }) => text === String(coin)).length >= 3 * count);
    assert.deepEqual(
      texts.filter(({ size, spare, overhang }) => size < 8.5 || spare < size / 3 || overhang > 0),
      [],
    );
  }
});

test("a memo search's PNG is no strip, and one too fine to read is refused", async () => {
  let page = await open(`${fileAddress}?random=15&method=memo&step=end`);
  await button(page, 'Share').click();
  await tab(page, 'Slides').click();
  const png = readFileSync(await download(page, 'PNG'));
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  assert.ok(width <= 4096 && width < 3 * height, `${width}×${height}`);

  page = await open(`${fileAddress}?random=12&method=tree&step=end`);
  await button(page, 'Share').click();
  await tab(page, 'Slides').click();
  await button(page, 'PNG').click();
  await page.getByText(/png export .* at most \d+ coins, and this row has 12.* svg/).waitFor();
});

test('a file can be opened or dropped, and one past the limit is never read', async () => {
  const prepare = () => {
    const { readAsText } = FileReader.prototype;
    FileReader.prototype.readAsText = function (file) {
      window.lastRead = file.name;
      readAsText.call(this, file);
    };
  };
  const page = await open(`${fileAddress}?step=0`, { prepare });
  const pick = async (name) => {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      choose(page, 'Examples', 'Open a file'),
    ]);
    await chooser.setFiles(join(folder, name));
  };
  writeFileSync(join(folder, 'row.csv'), '\ufeff"Value";;\r\n"8";;\r\n;;\r\n"15";;\r\n', 'utf16le');
  await pick('row.csv');
  await page.getByText('Read 2 coins: 8, 15.').waitFor();

  writeFileSync(join(folder, 'huge.txt'), '');
  truncateSync(join(folder, 'huge.txt'), 2 ** 27 + 1);
  await pick('huge.txt');
  await page.getByText('limit of 128 MiB').waitFor();
  assert.deepEqual(
    [await page.evaluate(() => window.lastRead), (await stateOf(page)).count],
    ['row.csv', 2],
  );

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['3\n4 7 2\n'], 'judge.in'));
    return transfer;
  });
  await page.getByRole('img').dispatchEvent('drop', { dataTransfer });
  await page.getByText('Read a count and then 3 coins: 4, 7, 2.').waitFor();
  assert.ok((await pixelsOf(page, light.card)).count > 0);
});
