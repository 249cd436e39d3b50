// Cuts the fonts down to the characters that the screen can show.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, root } from '../shell.mjs';

export const fontFolder = join(root, 'build', 'fonts');

const faces = {
  sans: 'inter/400Regular/Inter_400Regular.ttf',
  'sans-bold': 'inter/600SemiBold/Inter_600SemiBold.ttf',
  mono: 'jetbrains-mono/400Regular/JetBrainsMono_400Regular.ttf',
  'mono-bold': 'jetbrains-mono/700Bold/JetBrainsMono_700Bold.ttf',
  // One weight serves for plain and bold, since it is the largest part of the page.
  chinese: 'noto-sans-sc/500Medium/NotoSansSC_500Medium.ttf',
};

/** Printable ASCII, and whatever else the layers that write and paint text mention. */
function charactersUsed() {
  const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
  // The readers are left out, since they name characters that they only accept.
  const folders = ['base/locales', 'figure', 'pictures', 'problems', 'lesson', 'view']
    .map((name) => `core/${name}`)
    .concat('wasm/ui');
  const sources = folders
    .flatMap((folder) => filesIn(folder, /\.(h|cpp|po)$/))
    .map((path) => readFileSync(join(root, path), 'utf8'));
  const withoutComments = sources.join('').replace(/^ *\/\/.*$/gm, '');
  return [...new Set(ascii + withoutComments)];
}

export async function subsetFonts() {
  const { default: subsetFont } = await import('subset-font');
  const characters = charactersUsed();
  const chinese = characters.filter((character) => character >= '\u2e80').join('');
  // ImGui neither shapes nor hints, so ligatures and instructions would be dead weight.
  const options = {
    targetFormat: /** @type {const} */ ('truetype'),
    noLayoutClosure: true,
    noHinting: true,
    dropTables: ['GPOS', 'GSUB', 'GDEF', 'BASE', 'STAT', 'vhea', 'vmtx'],
  };
  mkdirSync(fontFolder, { recursive: true });
  for (const [face, file] of Object.entries(faces)) {
    const whole = readFileSync(join(root, 'node_modules', '@expo-google-fonts', file));
    writeFileSync(
      join(fontFolder, `${face}.ttf`),
      await subsetFont(whole, face === 'chinese' ? chinese : characters.join(''), options),
    );
  }
}
