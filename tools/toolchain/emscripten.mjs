// Emscripten from PATH, else from conda-forge, else from a pinned emsdk.
import { join } from 'node:path';
import {
  announce,
  attempt,
  findProgram,
  needProgram,
  outputOf,
  stop,
  withFirstOnPath,
} from '../shell.mjs';
import { cached } from './cache.mjs';
import { binaryenPrefix, computer, emscriptenPrefix } from './conda.mjs';
import { condaPrograms } from './native.mjs';
import { emscriptenRoutes, firstThatWorks } from './routes.mjs';

/** @typedef {import('./routes.mjs').Route<NodeJS.ProcessEnv>} Route */

const emsdkVersion = '4.0.9';

/** @param {NodeJS.ProcessEnv} env */
function withBuildTools(env) {
  needProgram(['cmake'], 'Install CMake 3.25 or later.', env);
  needProgram(['ninja'], 'Install Ninja (the package may be called ninja-build).', env);
  return env;
}

/** @returns {Route} */
function fromConda() {
  const [compiler, binaryen] = [emscriptenPrefix(), binaryenPrefix()];
  const take = () => {
    const prefix = compiler.take();
    const root = prefix && binaryen.take();
    return root ? { ...withFirstOnPath(join(prefix, 'bin')), EM_BINARYEN_ROOT: root } : undefined;
  };
  return { isFetched: Boolean(compiler.isFetched && binaryen.isFetched), take };
}

/** @param {string} folder */
function installEmsdk(folder) {
  needProgram(['git'], 'Install Git, so that emsdk can be fetched.');
  needProgram(['python3'], 'Install Python 3, so that emsdk can run.');
  const upstream = 'https://github.com/emscripten-core/emsdk.git';
  return (
    attempt('git', ['clone', '--depth', '1', '--branch', emsdkVersion, upstream, folder]) &&
    attempt(join(folder, 'emsdk'), ['install', emsdkVersion]) &&
    attempt(join(folder, 'emsdk'), ['activate', emsdkVersion])
  );
}

/** @returns {Route} */
function fromEmsdk() {
  const emsdk = cached(`emsdk-${emsdkVersion}`, `emsdk ${emsdkVersion}`, installEmsdk);
  const take = () => {
    // emsdk brings neither CMake nor Ninja.
    const programs = findProgram(['cmake']) && findProgram(['ninja']) ? undefined : condaPrograms();
    const env = withBuildTools(programs ? withFirstOnPath(programs) : process.env);
    const folder = emsdk.take();
    return folder ? withFirstOnPath(join(folder, 'upstream', 'emscripten'), env) : undefined;
  };
  return { ...emsdk, take };
}

/**
 * An environment in which `emcmake` works. It may hold another Node, so it is for the compiler only.
 * @returns {NodeJS.ProcessEnv}
 */
export function emscriptenEnvironment() {
  const version = outputOf('emcc', ['-dumpversion']).trim();
  const names = emscriptenRoutes(computer, version);
  if (version && !names.includes('path'))
    announce(`passing over the Emscripten on PATH (${version}), because the build needs version 4`);
  const routes = {
    path: { take: () => withBuildTools(process.env) },
    conda: fromConda(),
    emsdk: fromEmsdk(),
  };
  return (
    firstThatWorks(names.map((name) => routes[name])) ??
    stop(`Emscripten could not be fetched by ${names.join(' or ')}, so put version 4 on PATH.`)
  );
}
