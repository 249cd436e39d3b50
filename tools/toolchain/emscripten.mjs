// Emscripten from PATH, else from conda-forge, else from a pinned emsdk.
import { join } from 'node:path';
import { announce, findProgram, needProgram, outputOf, run, withFirstOnPath } from '../shell.mjs';
import { cached } from './cache.mjs';
import { binaryenPrefix, compilerPrefix, hasConda } from './conda.mjs';

const emsdkVersion = '4.0.9';

function isOnPath() {
  if (!findProgram(['emcc'])) return false;
  const version = outputOf('emcc', ['-dumpversion']).trim();
  if (version.startsWith('4.')) return true;
  announce(`passing over the Emscripten on PATH (${version}), because the build needs version 4`);
  return false;
}

function fromConda() {
  return {
    ...withFirstOnPath(join(compilerPrefix(), 'bin')),
    EM_BINARYEN_ROOT: binaryenPrefix(),
  };
}

function fromEmsdk() {
  needProgram(['git'], 'Install micromamba, or Git so that emsdk can be fetched.');
  needProgram(['python3'], 'Install micromamba, or Python 3 so that emsdk can run.');
  const emsdk = cached(`emsdk-${emsdkVersion}`, `emsdk ${emsdkVersion}`, (folder) => {
    const upstream = 'https://github.com/emscripten-core/emsdk.git';
    run('git', ['clone', '--depth', '1', '--branch', emsdkVersion, upstream, folder]);
    run(join(folder, 'emsdk'), ['install', emsdkVersion]);
    run(join(folder, 'emsdk'), ['activate', emsdkVersion]);
  });
  return withFirstOnPath(join(emsdk, 'upstream', 'emscripten'));
}

/**
 * An environment in which `emcmake` works. It may hold another Node, so it is for the compiler only.
 * @returns {NodeJS.ProcessEnv}
 */
export function emscriptenEnvironment() {
  const onPath = isOnPath();
  if (!onPath && hasConda) return fromConda();
  needProgram(['cmake'], 'Install CMake 3.25 or later.');
  needProgram(['ninja'], 'Install Ninja (the package may be called ninja-build).');
  return onPath ? process.env : fromEmsdk();
}
