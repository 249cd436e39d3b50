import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { button, fileAddress, light, useBrowser } from '../support/browser.mjs';

const open = useBrowser();

/** Runs in the page. For each frame as it is shown, how many pixels have this colour. */
async function decode([bytes, colour]) {
  const decoder = new ImageDecoder({ type: 'image/gif', data: Uint8Array.from(bytes) });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
  const [wanted] = new Uint32Array(
    Uint8Array.from(`${colour}ff`.match(/\w\w/g), (byte) => Number.parseInt(byte, 16)).buffer,
  );
  const areas = [];
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const size = [image.displayWidth, image.displayHeight];
    const context = new OffscreenCanvas(...size).getContext('2d');
    context.drawImage(image, 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, ...size).data.buffer);
    areas.push(pixels.filter((pixel) => pixel === wanted).length);
    image.close();
  }
  return { loops: repetitionCount === Infinity, areas };
}

test("a GIF loops over a frame for each step, in the page's own colours", async () => {
  const page = await open(fileAddress);
  await button(page, 'Share').click();
  await page.getByRole('tab', { name: 'Slides' }).click();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'GIF').click()]);
  const bytes = [...readFileSync(await file.path())];
  const { loops, areas } = await page.evaluate(decode, [bytes, light.leftTint]);
  assert.ok(loops);
  // Nothing is blue until step 4 compares the left coin, and the result has three blue cells.
  assert.deepEqual(
    areas.map((area) => area > 10_000),
    [false, false, false, false, true, true, true, true],
  );
  assert.ok(areas[7] > 50_000);
});
