// npm run fuzz -- [target] [seconds]. Without a target it runs each in turn.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, attempt, needProgram, root, run, stop } from './shell.mjs';
import { nativeEnvironment } from './toolchain/native.mjs';

const folder = join(root, 'build', 'fuzz');
const sources = join(root, 'tests', 'fuzz');
const everyTarget = readdirSync(sources)
  .filter((name) => name.endsWith('.cpp'))
  .map((name) => name.slice(0, -'.cpp'.length));

/** @param {string[]} words */
function readArguments(words) {
  const targets = words.filter((word) => everyTarget.includes(word));
  const [seconds = '60', ...surplus] = words.filter((word) => !everyTarget.includes(word));
  if (surplus.length > 0 || !/^[1-9]\d{0,6}$/.test(seconds))
    stop(`the usage is npm run fuzz -- [${everyTarget.join('|')}] [seconds].`);
  return { targets: targets.length > 0 ? targets : everyTarget, seconds };
}

/**
 * @param {string[]} targets
 * @param {NodeJS.ProcessEnv} env
 */
function build(targets, env) {
  const clang = needProgram(['clang++'], 'Install micromamba, or Clang with libFuzzer.', env);
  const settings = [
    `-DCMAKE_CXX_COMPILER=${clang}`,
    '-DCMAKE_CXX_FLAGS=-O1 -gline-tables-only -fsanitize=fuzzer-no-link',
    '-DCOIN_LINE_SANITIZE=ON',
    '-DCOIN_LINE_FUZZ=ON',
  ];
  run('cmake', ['-S', root, '-B', folder, '-G', 'Ninja', '--log-level=WARNING', ...settings], {
    env,
  });
  announce('building the fuzzers with ASan and UBSan');
  run('cmake', ['--build', folder, '--target', ...targets.map((name) => `fuzz_${name}`)], { env });
}

/**
 * The corpus grows from run to run. It starts from a seed a line, with \n and \r for line breaks.
 * @param {string} target
 */
function seededCorpus(target) {
  const corpus = join(folder, 'corpus', target);
  mkdirSync(corpus, { recursive: true });
  const seeds = readFileSync(join(sources, 'seeds', `${target}.txt`), 'utf8').trimEnd();
  for (const [index, seed] of seeds.split('\n').entries()) {
    const text = seed.replaceAll('\\n', '\n').replaceAll('\\r', '\r');
    writeFileSync(join(corpus, `seed-${index}`), text);
  }
  return corpus;
}

const { targets, seconds } = readArguments(process.argv.slice(2));
const env = nativeEnvironment();
build(targets, env);

for (const target of targets) {
  announce(`fuzzing ${target} for ${seconds} s`);
  const program = join(folder, 'tests', 'fuzz', `fuzz_${target}`);
  const flags = [
    `-max_total_time=${seconds}`,
    `-artifact_prefix=${join(folder, target)}-`,
    '-max_len=1024',
    '-timeout=10',
    '-verbosity=0',
    '-print_funcs=0',
    '-print_final_stats=1',
  ];
  if (!attempt(program, [...flags, seededCorpus(target)], { env }))
    stop(`${target} failed. To see it again, run ${program} on the file named above.`);
}
