// npm run fuzz -- [target] [seconds|--fixed]. Without a target it runs each in turn.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, attempt, needProgram, root, run, stop } from './shell.mjs';
import { configureNative } from './steps/cmake.mjs';
import { nativeEnvironment } from './toolchain/native.mjs';

const sources = join(root, 'tests', 'fuzz');
const everyTarget = readdirSync(sources)
  .filter((name) => name.endsWith('.cpp'))
  .map((name) => name.slice(0, -'.cpp'.length));
const advice = 'Install micromamba, or Clang with libFuzzer.';

/**
 * @typedef {object} Plan
 * @property {string} folder the build
 * @property {() => NodeJS.ProcessEnv} configure
 * @property {string} length in words
 * @property {(seeds: string[]) => string[]} flags
 */

/**
 * The same inputs every time, in the build that the tests have made. It keeps no corpus.
 * @type {Plan}
 */
const fixedPlan = {
  folder: join(root, 'build', 'native'),
  configure: configureNative,
  length: 'from a fixed seed',
  // These two would let in what the sanitizers see of addresses and of the allocator.
  flags: (seeds) => [
    '-seed=1',
    '-runs=5000',
    '-use_cmp=0',
    '-detect_leaks=0',
    `-seed_inputs=${seeds.join(',')}`,
  ],
};

/**
 * A build of its own, optimized and fully traced, and a corpus that grows from run to run.
 * @param {string} seconds
 * @returns {Plan}
 */
function timedPlan(seconds) {
  const folder = join(root, 'build', 'fuzz');
  const configure = () => {
    const env = nativeEnvironment();
    const settings = [
      `-DCMAKE_CXX_COMPILER=${needProgram(['clang++'], advice, env)}`,
      '-DCMAKE_CXX_FLAGS=-O1 -gline-tables-only -fsanitize=fuzzer-no-link',
      '-DCOIN_LINE_SANITIZE=ON',
    ];
    run('cmake', ['-S', root, '-B', folder, '-G', 'Ninja', '--log-level=WARNING', ...settings], {
      env,
    });
    return env;
  };
  const flags = () => [`-max_total_time=${seconds}`, '.'];
  return { folder, configure, length: `for ${seconds} s`, flags };
}

/** @param {string[]} words */
function readArguments(words) {
  const targets = words.filter((word) => everyTarget.includes(word));
  const [length = '60', ...surplus] = words.filter((word) => !everyTarget.includes(word));
  if (surplus.length > 0 || !/^([1-9]\d{0,6}|--fixed)$/.test(length))
    stop(`the usage is npm run fuzz -- [${everyTarget.join('|')}] [seconds|--fixed].`);
  return {
    targets: targets.length > 0 ? targets : everyTarget,
    plan: length === '--fixed' ? fixedPlan : timedPlan(length),
  };
}

/**
 * Makes a file of each line of a target's seeds, where \n and \r are line breaks, and gives their names.
 * @param {string} target
 * @param {string} corpus
 */
function writeSeeds(target, corpus) {
  mkdirSync(corpus, { recursive: true });
  const seeds = readFileSync(join(sources, 'seeds', `${target}.txt`), 'utf8').trimEnd();
  return seeds.split('\n').map((seed, index) => {
    const name = `seed-${index}`;
    writeFileSync(join(corpus, name), seed.replaceAll('\\n', '\n').replaceAll('\\r', '\r'));
    return name;
  });
}

const { targets, plan } = readArguments(process.argv.slice(2));
const env = plan.configure();
announce('building the fuzzers with ASan and UBSan');
run('cmake', ['--build', plan.folder, '--target', ...targets.map((name) => `fuzz_${name}`)], {
  env,
});

for (const target of targets) {
  announce(`fuzzing ${target} ${plan.length}`);
  const program = join(plan.folder, 'tests', 'fuzz', `fuzz_${target}`);
  if (!existsSync(program)) stop(advice);
  const corpus = join(plan.folder, 'corpus', target);
  const flags = [
    `-artifact_prefix=${join(plan.folder, target)}-`,
    '-max_len=1024',
    '-timeout=10',
    '-verbosity=0',
    '-print_funcs=0',
    '-print_final_stats=1',
    ...plan.flags(writeSeeds(target, corpus)),
  ];
  if (!attempt(program, flags, { cwd: corpus, env }))
    stop(`${target} failed. To see it again, run ${program} on the file named above.`);
}
