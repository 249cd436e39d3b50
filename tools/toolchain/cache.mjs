// The toolchain is large, so it lives in the user's cache folder, shared by every checkout.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { announce } from '../shell.mjs';

const cacheFolder = resolve(
  process.env.COIN_LINE_CACHE ||
    join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'coin-line'),
);

/**
 * A folder of the cache, filled when first taken. An interrupted install starts again from nothing.
 * @param {string} name
 * @param {string} what
 * @param {(folder: string) => boolean} install creates the folder, and tells whether it succeeded
 * @returns {import('./routes.mjs').Route<string>}
 */
export function cached(name, what, install) {
  const folder = join(cacheFolder, name);
  const complete = join(folder, '.complete');
  const take = () => {
    if (existsSync(complete)) return folder;
    announce(`fetching ${what} into ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(cacheFolder, { recursive: true });
    if (!install(folder)) {
      announce(`could not fetch ${what}`);
      return undefined;
    }
    writeFileSync(complete, '');
    return folder;
  };
  return { isFetched: existsSync(complete), take };
}
