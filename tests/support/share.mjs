// Works the Share dialog, and keeps what it downloads.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { button } from './browser.mjs';

export const tab = (page, name) => page.getByRole('tab', { name, exact: true });

/** `download` presses a button, and gives the path of its file, under the name that the page chose. */
export function useDownloads() {
  const folder = mkdtempSync(join(tmpdir(), 'coin-line-'));
  after(() => rmSync(folder, { recursive: true }));
  let saved = 0;
  const download = async (page, name) => {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
    const path = join(folder, String(saved++), file.suggestedFilename());
    await file.saveAs(path);
    return path;
  };
  return { folder, download };
}
