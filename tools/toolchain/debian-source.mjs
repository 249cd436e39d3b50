// Source packages from Debian, fetched without root.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, outputOf } from '../shell.mjs';

const keyring = '/usr/share/keyrings/debian-archive-keyring.gpg';

export function debianMirror() {
  if (!existsSync(keyring)) return undefined;
  // Without release information apt answers even before its first update.
  const query = ['indextargets', '--no-release-info', '--format', '$(REPO_URI)'];
  return outputOf('apt-get', query)
    .split('\n')
    .find((address) => address.endsWith('/debian/') && /debian\.org|mirror|ftp\./.test(address));
}

/**
 * The path of a package's upstream archive. apt gets private lists, so it changes nothing on the system.
 * @param {{ mirror: string, suite: string, name: string }} source
 * @param {string} scratch an empty folder
 */
export function downloadSourcePackage({ mirror, suite, name }, scratch) {
  const places = {
    'Dir::Etc::SourceParts': join(scratch, 'parts'),
    'Dir::State::Lists': join(scratch, 'lists'),
    'Dir::Cache': join(scratch, 'cache'),
  };
  for (const place of Object.values(places)) mkdirSync(place);
  const list = join(scratch, 'sources.list');
  writeFileSync(list, `deb-src [signed-by=${keyring}] ${mirror} ${suite} main\n`);
  const settings = Object.entries({ ...places, 'Dir::Etc::SourceList': list }).flatMap(
    ([setting, value]) => ['-o', `${setting}=${value}`],
  );
  /** @param {string[]} args */
  const apt = (...args) => attempt('apt-get', ['-qq', ...settings, ...args], { cwd: scratch });
  if (!apt('update') || !apt('source', '--download-only', name)) return undefined;
  const archive = readdirSync(scratch).find((file) => /\.orig\.tar\.\w+$/.test(file));
  return archive && join(scratch, archive);
}
