// Configures and builds the CMake presets with the right toolchain.
import { announce, run } from '../shell.mjs';
import { benchmarkPrefix, computer } from '../toolchain/conda.mjs';
import { emscriptenEnvironment } from '../toolchain/emscripten.mjs';
import { imguiSources } from '../toolchain/imgui.mjs';
import { nativeEnvironment } from '../toolchain/native.mjs';

/**
 * @param {string} preset
 * @param {NodeJS.ProcessEnv} env
 */
function configureArguments(preset, env) {
  return [
    '--preset',
    preset,
    '--log-level=WARNING',
    `-DFETCHCONTENT_SOURCE_DIR_IMGUI=${imguiSources(env)}`,
  ];
}

/** @param {string[]} flags more for CMake */
export function configureWasm(flags = []) {
  const env = emscriptenEnvironment();
  run('emcmake', ['cmake', ...configureArguments('wasm', env), ...flags], { env });
  return env;
}

export function buildWasm() {
  const env = configureWasm();
  announce("building the WebAssembly (the first time, Emscripten's libraries add a minute or two)");
  run('cmake', ['--build', '--preset', 'wasm'], { env });
}

/** @param {string[]} flags more for CMake */
export function configureNative(flags = []) {
  const env = nativeEnvironment();
  run('cmake', [...configureArguments('native', env), ...flags], { env });
  return env;
}

export function buildNative() {
  const env = configureNative();
  announce('building the C++ tests with ASan and UBSan');
  run('cmake', ['--build', '--preset', 'native'], { env });
  return env;
}

/** @param {string[]} flags more for CMake */
export function configureBenchmarks(flags = []) {
  const env = nativeEnvironment();
  const prefix = computer.hasConda && benchmarkPrefix().take();
  const library = prefix ? [`-Dbenchmark_ROOT=${prefix}`] : [];
  run('cmake', ['--preset', 'bench', '--log-level=WARNING', ...library, ...flags], { env });
  return env;
}

export function buildBenchmarks() {
  const env = configureBenchmarks();
  announce('building the native benchmarks');
  run('cmake', ['--build', '--preset', 'bench'], { env });
}
