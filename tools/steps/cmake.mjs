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

export function configureWasm() {
  const env = emscriptenEnvironment();
  run('emcmake', ['cmake', ...configureArguments('wasm', env)], { env });
  return env;
}

export function buildWasm() {
  const env = configureWasm();
  announce("building the WebAssembly (the first time, Emscripten's libraries add a minute or two)");
  run('cmake', ['--build', '--preset', 'wasm'], { env });
}

export function configureNative() {
  const env = nativeEnvironment();
  run('cmake', configureArguments('native', env), { env });
  return env;
}

export function buildNative() {
  const env = configureNative();
  announce('building the C++ tests with ASan and UBSan');
  run('cmake', ['--build', '--preset', 'native'], { env });
  return env;
}

export function configureBenchmarks() {
  const env = nativeEnvironment();
  const prefix = computer.hasConda && benchmarkPrefix().take();
  const library = prefix ? [`-Dbenchmark_ROOT=${prefix}`] : [];
  run('cmake', ['--preset', 'bench', '--log-level=WARNING', ...library], { env });
  return env;
}

export function buildBenchmarks() {
  const env = configureBenchmarks();
  announce('building the native benchmarks');
  run('cmake', ['--build', '--preset', 'bench'], { env });
}
