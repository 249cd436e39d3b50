// npm start.
import { buildAll } from './steps/build.mjs';

await buildAll();
// With no arguments, the command serves the page.
await import(new URL('../dist/cli.mjs', import.meta.url).href);
