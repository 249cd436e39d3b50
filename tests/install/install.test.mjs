// Installs the package outside the checkout, from a tarball and from the last commit, and uses it.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { unzipSync } from 'fflate';
import { findProgram, root } from '../../tools/shell.mjs';
import { launchChromium } from '../../tools/toolchain/chromium.mjs';

const tsc = join(root, 'node_modules/.bin/tsc');
const scratch = mkdtempSync(join(tmpdir(), 'coin-line-install-'));
after(() => rmSync(scratch, { recursive: true }));

// As in a user's own shell, and not inside one of this package's scripts.
const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_TEST)/.test(name)),
);

/** A PATH with Node and npm, and no compiler. */
function withoutToolchain() {
  const programs = join(scratch, 'programs');
  mkdirSync(programs);
  for (const name of ['node', 'npm', 'sh']) symlinkSync(findProgram([name]), join(programs, name));
  return { ...userEnv, PATH: programs, COIN_LINE_CACHE: join(scratch, 'unused-cache') };
}

/** As an application would: checked by tsc, bundled, and then opened. */
async function useElement(context, cwd, run) {
  copyFileSync(new URL('use-element.ts', import.meta.url), join(cwd, 'app.ts'));
  run(tsc, '--strict', '--noEmit', '--module', 'nodenext', 'app.ts');
  await build({ entryPoints: [join(cwd, 'app.ts')], bundle: true, minify: true, outdir: cwd });
  writeFileSync(join(cwd, 'app.html'), '<!doctype html><body><script src="app.js"></script>');
  const browser = await launchChromium();
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(cwd, 'app.html')).href);
  await page.getByText('4 coins at step 3', { exact: true }).waitFor();
}

async function installAndUse(context, source, env) {
  const cwd = mkdtempSync(join(scratch, 'user-'));
  const run = (program, ...args) => execFileSync(program, args, { cwd, env, encoding: 'utf8' });
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  run('npm', 'install', source);
  const command = join(cwd, 'node_modules/.bin/coin-line');

  assert.equal(JSON.parse(run(command, 'solve', '--coins', '1,5,2', '--json')).gap, -2);
  assert.match(run(command, 'export', '--format', 'svg', '--step', '4'), /max\(-4, 4\) = 4/);
  assert.match(
    run(command, 'export', '--format', 'html', '--coins', '4,7'),
    /<coin-line coins="4,7"/,
  );
  run(command, 'export', '--format', 'pptx', '--out', 'coins.pptx');
  assert.ok(unzipSync(readFileSync(join(cwd, 'coins.pptx')))['ppt/slides/slide8.xml']);

  const server = spawn(command, { cwd, env });
  context.after(() => server.kill());
  const address = String(await once(server.stdout, 'data')).match(/http:\S+/)[0];
  assert.match(await (await fetch(address)).text(), /<coin-line/);
  assert.ok((await (await fetch(`${address}dist/coin-line.js`)).text()).length > 100_000);
  for (const name of ['python', 'typescript', 'pptx']) {
    const pack = await (await fetch(`${address}dist/packs/${name}.js`)).text();
    assert.ok(pack.includes('document.currentScript.pack='), name);
  }

  writeFileSync(
    join(cwd, 'use.ts'),
    `import { solve } from 'coin-line';
    const gap: number = solve([1, 5, 2]).gap;
    // @ts-expect-error: the types know the methods.
    () => solve([], { method: 'guess' });
    console.log(gap);`,
  );
  run(tsc, '--strict', '--module', 'nodenext', 'use.ts');
  assert.equal(run('node', 'use.js'), '-2\n');

  await useElement(context, cwd, run);
}

test('from npm pack, with no toolchain', async (context) => {
  execFileSync('npm', ['pack', '--pack-destination', scratch], {
    cwd: root,
    env: userEnv,
    stdio: 'pipe',
  });
  const tarball = readdirSync(scratch).find((name) => name.endsWith('.tgz'));
  await installAndUse(context, join(scratch, tarball), withoutToolchain());
});

const skip = process.env.CI && 'it builds the wasm a second time, for which CI has no room';
test('from a git URL', { skip }, (context) =>
  installAndUse(context, `git+${pathToFileURL(root).href}`, userEnv),
);
