// How the build chooses its tools. Every program that would fetch one is a stand-in.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import {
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
import { test } from 'node:test';
import { findProgram, root } from '../../tools/shell.mjs';
import { debianMirror } from '../../tools/toolchain/debian-source.mjs';
import { emscriptenEnvironment } from '../../tools/toolchain/emscripten.mjs';
import {
  emscriptenRoutes,
  firstThatWorks,
  imguiRoutes,
  nativeRoutes,
} from '../../tools/toolchain/routes.mjs';

const intel = { platform: 'linux', arch: 'x64', hasConda: true };
const arm = { ...intel, arch: 'arm64' };
const realCmake = findProgram(['cmake'], emscriptenEnvironment());

test('Emscripten comes from emsdk where conda-forge has none, or fails', () => {
  assert.deepEqual(emscriptenRoutes(intel, ''), ['conda', 'emsdk']);
  assert.deepEqual(emscriptenRoutes({ ...arm, platform: 'darwin' }, ''), ['conda', 'emsdk']);
  assert.deepEqual(emscriptenRoutes(arm, '3.1.6'), ['emsdk']);
  assert.deepEqual(emscriptenRoutes({ ...intel, hasConda: false }, ''), ['emsdk']);
  assert.deepEqual(emscriptenRoutes(arm, '4.0.9'), ['path']);
});

test('a native build does not depend on Emscripten, nor Dear ImGui on Debian', () => {
  assert.deepEqual(nativeRoutes(arm), ['condaClang']);
  assert.deepEqual(nativeRoutes({ ...arm, hasConda: false }), []);
  assert.deepEqual(imguiRoutes(false), ['upstream']);
});

test('routes are tried in order until one works, and what is fetched comes first', () => {
  const failing = { take: () => undefined };
  const unwanted = { take: () => assert.fail('It was tried.') };
  assert.equal(firstThatWorks([failing, { take: () => 'second' }, unwanted]), 'second');
  assert.equal(firstThatWorks([unwanted, { isFetched: true, take: () => 'kept' }]), 'kept');
  assert.equal(firstThatWorks([failing]), undefined);
});

/** Prints an expression over a toolchain module, with an empty cache and only these shell scripts. */
function withStandIns(context, scripts, module, expression) {
  const folder = mkdtempSync(join(tmpdir(), 'coin-line-'));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const name of ['cp', 'cut', 'mkdir']) symlinkSync(findProgram([name]), join(folder, name));
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  mkdirSync(join(folder, 'imgui'));
  writeFileSync(join(folder, 'imgui', 'imgui.h'), '');
  execFileSync(realCmake, ['-E', 'tar', 'cJf', 'sources.tar.xz', 'imgui'], { cwd: folder });
  const env = { PATH: folder, COIN_LINE_CACHE: join(folder, 'cache'), HERE: folder };
  const script = `import * as tool from './tools/toolchain/${module}.mjs'; console.log(${expression});`;
  return spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: root,
    env,
    encoding: 'utf8',
  });
}

test('emsdk is fetched after conda fails', (context) => {
  const git = 'for folder; do :; done; mkdir "$folder"; cp "$HERE/ninja" "$folder/emsdk"';
  const scripts = { micromamba: 'exit 1', git, python3: '', cmake: '', ninja: '' };
  const { stdout } = withStandIns(
    context,
    scripts,
    'emscripten',
    'tool.emscriptenEnvironment().PATH',
  );
  assert.match(stdout, /emsdk-[\d.]+\/upstream\/emscripten:/);
});

test('Dear ImGui has a route whatever Debian holds, with no tar or xz', {
  skip: !debianMirror(),
}, (context) => {
  const debianWith = (version) => `case "$*" in
    indextargets*) echo file:/mirror/debian/;;
    *download-only*) ${version ? `cp "$HERE/sources.tar.xz" imgui_${version}.orig.tar.xz` : 'exit 100'};;
    esac`;
  const upstream =
    'for word; do case "$word" in -DTO=*) cp "$HERE/sources.tar.xz" "$(echo "$word" | cut -c6-)";; esac; done';
  const cmakeThat = (downloads) => `[ "$1" = -E ] && exec "${realCmake}" "$@"; ${downloads}`;
  const fetched = (version, downloads) =>
    withStandIns(
      context,
      { 'apt-get': debianWith(version), cmake: cmakeThat(downloads) },
      'imgui',
      'tool.imguiSources(process.env)',
    );
  const { stdout } = fetched('1.92.8', upstream);
  assert.match(stdout, /imgui-1\.92\n$/);
  assert.ok(readdirSync(stdout.trimEnd().split('\n').at(-1)).includes('imgui.h'));
  assert.match(fetched('1.93.0', upstream).stdout, /imgui-1\.92-upstream\n$/);
  assert.match(fetched(undefined, upstream).stdout, /imgui-1\.92-upstream\n$/);
  assert.match(fetched('1.93.0', 'exit 1').stdout, /imgui-untried\n$/);
  assert.match(fetched(undefined, 'exit 1').stderr, /set COIN_LINE_IMGUI/);
});

test('every download in a CMake file has a hash', () => {
  const read = (file) => readFileSync(join(root, file), 'utf8');
  const files = ['core', 'wasm', 'tests', 'tools'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true })
      .filter((name) => /(CMakeLists\.txt|\.cmake)$/.test(name))
      .map((name) => join(folder, name)),
  );
  const downloads = files.flatMap((file) => [
    ...read(file).matchAll(/FetchContent_Declare\((\w+)([^)]*)/g),
  ]);
  assert.ok(downloads.length > 0);
  for (const [, name, settings] of downloads) {
    assert.ok(settings.includes(`URL_HASH \${${name}_hash}`), name);
    assert.match(read('tools/cmake/pins.cmake'), new RegExp(`${name}_hash SHA256=[\\da-f]{64}\\)`));
  }
});
