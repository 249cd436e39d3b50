// Cuts the fonts down to the characters of the screen's own words. The browser draws the rest.
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, root } from '../shell.mjs';
import { compress } from './compress.mjs';

export const fontFolder = join(root, 'build', 'fonts');

/** In the order of FontSources, in fonts.h. */
const faces = {
  sans: 'inter/400Regular/Inter_400Regular.ttf',
  'sans-bold': 'inter/600SemiBold/Inter_600SemiBold.ttf',
  mono: 'jetbrains-mono/400Regular/JetBrainsMono_400Regular.ttf',
  'mono-bold': 'jetbrains-mono/700Bold/JetBrainsMono_700Bold.ttf',
  'language-names': 'noto-sans-sc/500Medium/NotoSansSC_500Medium.ttf',
};

/** The button that offers a language is on every page, even where the system has no font for it. */
const languageNames = '中文';

/**
 * @param {number} first
 * @param {number} last
 */
function charactersBetween(first, last) {
  return String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, at) => first + at));
}

/** ASCII, Latin-1's letters, and whatever else the layers that write and paint text mention. */
function charactersUsed() {
  // An accented letter from another font would stand out in the middle of a word.
  const latin = charactersBetween(0x20, 0x7e) + charactersBetween(0xc0, 0xff);
  // The readers are left out, since they name characters that they only accept.
  const folders = ['base/locales', 'figure', 'pictures', 'problems', 'lesson', 'view']
    .map((name) => `core/${name}`)
    .concat('wasm/ui');
  const sources = folders
    .flatMap((folder) => filesIn(folder, /\.(h|cpp|po|txt)$/))
    .concat('core/recurrence/code_dialect.cpp')
    .map((path) => readFileSync(join(root, path), 'utf8'));
  const withoutComments = sources.join('').replace(/^ *\/\/.*$/gm, '');
  return [...new Set(latin + withoutComments)].join('');
}

/** One stream for all, since the faces share tables and the shapes of their outlines. */
function packFonts() {
  const paths = Object.keys(faces).map((face) => join(fontFolder, `${face}.ttf`));
  const lengths = paths.map((path) => statSync(path).size);
  writeFileSync(join(fontFolder, 'lengths.json'), JSON.stringify(lengths));
  compress(join(fontFolder, 'all.xz'), paths);
}

export async function subsetFonts() {
  const { default: subsetFont } = await import('subset-font');
  const characters = charactersUsed();
  // ImGui neither shapes nor hints, so ligatures and instructions would be dead weight.
  const options = {
    targetFormat: /** @type {const} */ ('truetype'),
    noLayoutClosure: true,
    noHinting: true,
    dropTables: ['GPOS', 'GSUB', 'GDEF', 'BASE', 'STAT', 'vhea', 'vmtx'],
  };
  rmSync(fontFolder, { recursive: true, force: true });
  mkdirSync(fontFolder, { recursive: true });
  for (const [face, file] of Object.entries(faces)) {
    const whole = readFileSync(join(root, 'node_modules', '@expo-google-fonts', file));
    writeFileSync(
      join(fontFolder, `${face}.ttf`),
      await subsetFont(whole, face === 'language-names' ? languageNames : characters, options),
    );
  }
  packFonts();
}
