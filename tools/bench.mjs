// npm run bench.
import { run } from './shell.mjs';
import { buildAll } from './steps/build.mjs';

await buildAll();
run(process.execPath, ['tests/bench/solver.mjs']);
run(process.execPath, ['tests/bench/page.mjs']);
