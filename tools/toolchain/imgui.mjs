// Dear ImGui's sources, which no binary package holds.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { announce, attempt, stop } from '../shell.mjs';
import { cached } from './cache.mjs';
import { debianMirror, downloadSourcePackage } from './debian-source.mjs';
import { firstThatWorks, imguiRoutes } from './routes.mjs';

/**
 * @param {(scratch: string) => string | undefined} download gives the path of an archive
 * @returns {(folder: string) => boolean}
 */
function unpacking(download) {
  return (folder) => {
    const scratch = mkdtempSync(join(tmpdir(), 'coin-line-imgui-'));
    const archive = download(scratch);
    mkdirSync(folder);
    const isUnpacked =
      archive !== undefined &&
      attempt('tar', ['-xf', archive, '--strip-components=1', '-C', folder]);
    rmSync(scratch, { recursive: true });
    return isUnpacked;
  };
}

/**
 * @param {string} mirror
 * @param {string} version how the wanted version starts
 */
function fromDebian(mirror, version) {
  return unpacking((scratch) => {
    const archive = downloadSourcePackage({ mirror, suite: 'forky', name: 'imgui' }, scratch);
    if (!archive || basename(archive).startsWith(`imgui_${version}`)) return archive;
    announce(`Debian has moved on to ${basename(archive)}`);
    return undefined;
  });
}

/** @param {NodeJS.ProcessEnv} env */
function fromUpstream(env) {
  return unpacking((scratch) => {
    const archive = join(scratch, 'imgui.tar.gz');
    const args = ['-DNAME=imgui', `-DTO=${archive}`, '-P', 'tools/cmake/download.cmake'];
    return attempt('cmake', args, { env }) ? archive : undefined;
  });
}

/**
 * The folder of Dear ImGui's sources.
 * @param {NodeJS.ProcessEnv} env has CMake
 */
export function imguiSources(env) {
  if (process.env.COIN_LINE_IMGUI) return resolve(process.env.COIN_LINE_IMGUI);
  const mirror = debianMirror() ?? '';
  const routes = {
    debian: cached('imgui-1.92', "Debian's Dear ImGui 1.92", fromDebian(mirror, '1.92')),
    upstream: cached('imgui-1.92-upstream', "Dear ImGui's pinned commit", fromUpstream(env)),
    debianUntried: cached(
      'imgui-untried',
      "Debian's Dear ImGui of any version",
      fromDebian(mirror, ''),
    ),
  };
  return (
    firstThatWorks(imguiRoutes(mirror !== '').map((name) => routes[name])) ??
    stop('Dear ImGui could not be fetched, so set COIN_LINE_IMGUI to the sources of version 1.92.')
  );
}
