// A link in a guide has, as its title, words that the lesson must show.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileAddress, stateOf, useBrowser } from '../support/browser.mjs';

const open = useBrowser();

for (const name of ['methods.md', 'teaching.md']) {
  test(`every link in ${name} opens the lesson that it names`, async () => {
    const guide = readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8');
    const links = [...guide.matchAll(/\]\(http:\/\/127\.0\.0\.1:8080\/(\?\S+) "([^"]+)"\)/g)];
    assert.equal(links.length, guide.match(/8080\/\?/g).length);
    const page = await open(`${fileAddress}?step=0`);
    for (const [, query, says] of links) {
      await page.goto(fileAddress + query);
      await page.evaluate(() => document.querySelector('coin-line').ready);
      const { text, error } = await stateOf(page);
      assert.ok(error === null && text.includes(says), `${query}: ${error ?? text}`);
    }
  });
}
