// Dear ImGui's sources from Debian, whose binary packages hold none. Elsewhere CMake fetches them.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { outputOf, run, stop } from '../shell.mjs';
import { cached } from './cache.mjs';

const keyring = '/usr/share/keyrings/debian-archive-keyring.gpg';

function debianMirror() {
  if (!existsSync(keyring)) return undefined;
  // Without release information apt answers even before its first update.
  const query = ['indextargets', '--no-release-info', '--format', '$(REPO_URI)'];
  return outputOf('apt-get', query)
    .split('\n')
    .find((address) => address.endsWith('/debian/') && /debian\.org|mirror|ftp\./.test(address));
}

/**
 * Gives apt private lists, so that it needs no root and changes nothing on the system.
 * @param {string} mirror
 * @param {string} folder
 */
function unpackSourcePackage(mirror, folder) {
  const scratch = mkdtempSync(join(tmpdir(), 'coin-line-apt-'));
  const places = {
    'Dir::Etc::SourceParts': join(scratch, 'parts'),
    'Dir::State::Lists': join(scratch, 'lists'),
    'Dir::Cache': join(scratch, 'cache'),
  };
  for (const place of [folder, ...Object.values(places)]) mkdirSync(place);
  const list = join(scratch, 'sources.list');
  writeFileSync(list, `deb-src [signed-by=${keyring}] ${mirror} forky main\n`);
  const settings = Object.entries({ ...places, 'Dir::Etc::SourceList': list }).flatMap(
    ([name, value]) => ['-o', `${name}=${value}`],
  );
  run('apt-get', ['-qq', ...settings, 'update']);
  run('apt-get', ['-qq', ...settings, 'source', '--download-only', 'imgui'], { cwd: scratch });
  const archive =
    readdirSync(scratch).find((name) => /^imgui_1\.92.*\.orig\.tar\.\w+$/.test(name)) ??
    stop('Debian no longer has Dear ImGui 1.92, so set COIN_LINE_IMGUI to a copy of its sources.');
  run('tar', ['-xf', join(scratch, archive), '--strip-components=1', '-C', folder]);
  rmSync(scratch, { recursive: true });
}

/** The folder of Dear ImGui's sources, or nothing where CMake is to fetch the pinned commit. */
export function imguiSources() {
  if (process.env.COIN_LINE_IMGUI) return resolve(process.env.COIN_LINE_IMGUI);
  const mirror = debianMirror();
  if (!mirror) return undefined;
  return cached('imgui-1.92', "Dear ImGui from Debian's source package", (folder) =>
    unpackSourcePackage(mirror, folder),
  );
}
