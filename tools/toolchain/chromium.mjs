// Chromium from a setting or PATH, else installed.
import { existsSync } from 'node:fs';
import { announce, attempt, findProgram, stop } from '../shell.mjs';
import { packageProgram } from './packages.mjs';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function installFromDebian() {
  if (process.getuid?.() !== 0 || !findProgram(['apt-get'])) return undefined;
  announce('installing Chromium with apt-get');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  attempt('apt-get', ['-qq', 'update']);
  attempt('apt-get', ['-qq', 'install', '--yes', 'chromium'], { env });
  return findProgram(names);
}

async function installFromPlaywright() {
  const path = (await import('playwright-core')).chromium.executablePath();
  if (!existsSync(path)) {
    announce("fetching Playwright's build of Chromium");
    attempt(packageProgram('playwright-core'), ['install', 'chromium']);
  }
  return existsSync(path) ? path : undefined;
}

export async function chromiumPath() {
  const chosen = process.env.COIN_LINE_CHROMIUM;
  if (chosen) {
    return existsSync(chosen) ? chosen : stop(`COIN_LINE_CHROMIUM names ${chosen}: no such file.`);
  }
  return (
    findProgram(names) ??
    installFromDebian() ??
    (await installFromPlaywright()) ??
    stop('Install Chromium, or set COIN_LINE_CHROMIUM to the path of Chromium or Chrome.')
  );
}

export async function launchChromium() {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: await chromiumPath(), args: ['--disable-quic'] });
}
