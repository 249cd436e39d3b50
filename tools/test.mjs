// npm test.
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { announce, root, run } from './shell.mjs';
import { buildAll } from './steps/build.mjs';
import { buildNative } from './steps/cmake.mjs';
import { chromiumPath } from './toolchain/chromium.mjs';

/**
 * @param {string} folder
 * @param {NodeJS.ProcessEnv} [settings]
 */
function runNodeTests(folder, settings) {
  const files = readdirSync(join(root, folder)).filter((name) => name.endsWith('.test.mjs'));
  run(
    process.execPath,
    ['--test', '--test-reporter=spec', ...files.map((name) => join(folder, name))],
    { env: { ...process.env, ...settings } },
  );
}

await buildAll();

const env = buildNative();
announce('running the C++ tests');
run('ctest', ['--preset', 'native', '--progress', '--parallel', String(availableParallelism())], {
  env,
});

announce('running the Node tests');
runNodeTests('tests/node');

announce('compiling and running the code listings');
runNodeTests('tests/listings', { CXX: env.CXX });

const chromium = await chromiumPath();
announce(`running the browser tests in ${chromium}`);
runNodeTests('tests/browser', { COIN_LINE_CHROMIUM: chromium });
