// Dear ImGui's sources, which no binary package holds.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { announce, attempt, stop } from '../shell.mjs';
import { cached } from './cache.mjs';
import { debianMirror, downloadSourcePackage } from './debian-source.mjs';
import { firstThatWorks, imguiRoutes } from './routes.mjs';

/**
 * CMake does the unpacking, because `tar` needs an `xz` program that not every system has.
 * @param {NodeJS.ProcessEnv} env has CMake
 * @param {(scratch: string) => string | undefined} download gives the path of an archive of one folder
 * @returns {(folder: string) => boolean}
 */
function unpacking(env, download) {
  return (folder) => {
    const scratch = mkdtempSync(join(tmpdir(), 'coin-line-imgui-'));
    const archive = download(scratch);
    const unpacked = join(scratch, 'unpacked');
    mkdirSync(unpacked);
    const isUnpacked =
      archive !== undefined &&
      attempt('cmake', ['-E', 'tar', 'xf', archive], { cwd: unpacked, env });
    if (isUnpacked) cpSync(join(unpacked, ...readdirSync(unpacked)), folder, { recursive: true });
    rmSync(scratch, { recursive: true });
    return isUnpacked;
  };
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @param {string} mirror
 * @param {string} version how the wanted version starts
 */
function fromDebian(env, mirror, version) {
  return unpacking(env, (scratch) => {
    const archive = downloadSourcePackage({ mirror, suite: 'forky', name: 'imgui' }, scratch);
    if (!archive || basename(archive).startsWith(`imgui_${version}`)) return archive;
    announce(`Debian has moved on to ${basename(archive)}`);
    return undefined;
  });
}

/** @param {NodeJS.ProcessEnv} env */
function fromUpstream(env) {
  return unpacking(env, (scratch) => {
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
    debian: cached('imgui-1.92', "Debian's Dear ImGui 1.92", fromDebian(env, mirror, '1.92')),
    upstream: cached('imgui-1.92-upstream', "Dear ImGui's pinned commit", fromUpstream(env)),
    debianUntried: cached(
      'imgui-untried',
      "Debian's Dear ImGui of any version",
      fromDebian(env, mirror, ''),
    ),
  };
  return (
    firstThatWorks(imguiRoutes(mirror !== '').map((name) => routes[name])) ??
    stop('Dear ImGui could not be fetched, so set COIN_LINE_IMGUI to the sources of version 1.92.')
  );
}
