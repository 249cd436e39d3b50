// From a fresh clone to a complete dist/.
import { announce } from '../shell.mjs';
import { installPackages } from '../toolchain/packages.mjs';
import { bundle } from './bundle.mjs';
import { buildWasm } from './cmake.mjs';
import { subsetFonts } from './fonts.mjs';
import { writeNotices } from './notices.mjs';
import { writeTypes } from './types.mjs';

export async function buildAll() {
  installPackages();
  buildWasm();
  announce('bundling the fonts, the page, the solver and the command into dist/');
  await subsetFonts();
  await bundle();
  writeTypes();
  writeNotices();
}
