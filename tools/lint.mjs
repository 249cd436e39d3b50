// npm run lint, and with --fix, npm run format.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { announce, needProgram, root, run } from './shell.mjs';
import { tidy } from './steps/tidy.mjs';
import { nativeEnvironment } from './toolchain/native.mjs';
import { installPackages, packageProgram } from './toolchain/packages.mjs';

const fix = process.argv.includes('--fix');
const cppFiles = ['core', 'wasm', 'tests'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(h|cpp)$/.test(name))
    .map((name) => join(root, folder, name)),
);

installPackages();
announce('running Biome');
run(packageProgram('biome'), ['check', '--error-on-warnings', ...(fix ? ['--write'] : [])]);

announce('running clang-format');
const advice = 'Install micromamba, or clang-format 21.';
const clangFormat = needProgram(['clang-format'], advice, nativeEnvironment());
run(clangFormat, [...(fix ? ['-i'] : ['--dry-run', '--Werror']), ...cppFiles]);

if (!fix) {
  announce('running tsc');
  run(packageProgram('tsc'), []);
  announce('running clang-tidy');
  await tidy(cppFiles.filter((file) => file.endsWith('.cpp')));
}
