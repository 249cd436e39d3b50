import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, fileAddress, stateOf, useBrowser } from '../support/browser.mjs';
import { useSite } from '../support/site.mjs';

const open = useBrowser();
const site = await useSite();

test('Present goes fullscreen without clutter, keeps the clicker, and comes back', async () => {
  const page = await open(`${fileAddress}?step=3`);
  await button(page, 'Present').click();
  await page.waitForFunction(() => document.fullscreenElement?.localName === 'coin-line');
  await page.getByRole('textbox').waitFor({ state: 'detached' });
  await page.keyboard.press('PageDown');
  assert.equal((await stateOf(page)).step, 4);
  await button(page, 'Exit').click();
  await page.waitForFunction(() => !document.fullscreenElement);
  await page.getByRole('textbox').waitFor();
});

test('on a phone, Present is in the Share dialog', async () => {
  const page = await open(`${fileAddress}?step=3`, { viewport: { width: 320, height: 640 } });
  await button(page, 'Share').click();
  await button(page, 'Open a file').waitFor();
  await button(page, 'Present').click();
  await button(page, 'Exit').waitFor();
});

const embeddings = {
  'a frame': { slide: 1, lessonIn: (page) => page.frameLocator('iframe').locator('coin-line') },
  'an element': { slide: 3, lessonIn: (page) => page.locator('coin-line') },
};

for (const [kind, { slide, lessonIn }] of Object.entries(embeddings)) {
  test(`in a reveal.js deck, the clicker steps ${kind} and moves the deck at either end`, async () => {
    const page = await open(`${site.address}/web/examples/deck.html`, { isHost: true });
    const lesson = lessonIn(page);
    const onSlide = (index) =>
      page.waitForFunction((wanted) => window.Reveal.getIndices().h === wanted, index);
    const step = () => lesson.evaluate((element) => element.state.step);
    const enter = async (key) => {
      await page.keyboard.press(key);
      await onSlide(slide);
      await lesson.evaluate(async (element) => {
        await element.ready;
        const hasKeys = () =>
          document.hasFocus() && (parent !== window || document.activeElement === element);
        while (!hasKeys()) await new Promise(requestAnimationFrame);
      });
    };
    // A frame hears of the move by a message, which a key pressed at once could overtake.
    const leave = async (key, to) => {
      await page.keyboard.press(key);
      await onSlide(to);
      await page.waitForFunction(() => document.activeElement === document.body);
    };
    await page.waitForFunction(() => window.Reveal.isReady());
    await page.evaluate((index) => window.Reveal.slide(index), slide - 1);

    await enter('PageDown');
    await leave('PageUp', slide - 1);
    await enter('PageDown');
    for (let expected = 1; expected <= 7; expected++) {
      await page.keyboard.press('PageDown');
      assert.equal(await step(), expected);
    }
    await onSlide(slide);
    await leave('PageDown', slide + 1);

    await enter('PageUp');
    await page.keyboard.press('Space');
    await lesson.getByRole('button', { name: 'Pause' }).waitFor();
    await page.evaluate(() => window.Reveal.next());
    await page.evaluate(() => window.Reveal.prev());
    await lesson.getByRole('button', { name: 'Play' }).waitFor();
    assert.ok((await step()) < 7);
  });
}

test('an element gives up the keys before the key after the one that left its slide', async () => {
  const page = await open(`${site.address}/web/examples/deck.html#/3`);
  await page.waitForFunction(() => document.activeElement.localName === 'coin-line');
  const focused = await page.evaluate(async () => {
    window.Reveal.prev();
    await null;
    return document.activeElement.localName;
  });
  assert.equal(focused, 'body');
});

test('an element keeps the clicker after a click beside it, and leaves Escape to the deck', async () => {
  const page = await open(`${site.address}/web/examples/deck.html#/3`);
  await page.mouse.click(5, 300);
  await page.keyboard.press('PageDown');
  assert.equal((await stateOf(page)).step, 1);
  await page.locator('coin-line').evaluate((element) => element.focus());
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => window.Reveal.isOverview());
});
