// npm run bench.
import { join } from 'node:path';
import { root, run } from './shell.mjs';
import { buildAll } from './steps/build.mjs';
import { buildBenchmarks } from './steps/cmake.mjs';

await buildAll();
buildBenchmarks();
run(join(root, 'build', 'bench', 'tests', 'bench', 'kernel_bench'), []);
const scripts = [
  'solver',
  'problems',
  'scaling',
  'sizes',
  'first-frame',
  'frames',
  'python',
  'map',
];
for (const script of scripts) {
  run(process.execPath, [`tests/bench/${script}.mjs`]);
}
