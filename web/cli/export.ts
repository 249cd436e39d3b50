// coin-line export.
import { readFile } from 'node:fs/promises';
import instantiate, { type Lesson } from 'wasm:lesson';
import { standalonePage } from '../share/markup.ts';
import { readArguments } from './arguments.ts';
import { save } from './save.ts';
import { inWords } from './system-error.ts';

const switches = ['autoplay', 'present', 'peek'];
const standardOutput = ['-', '/dev/stdout'];

async function render(
  lesson: Lesson,
  format: string,
  autoplay: string | undefined,
): Promise<string> {
  if (format === 'html') {
    // This file runs as part of dist/cli.mjs.
    const script = await readFile(new URL('coin-line.js', import.meta.url), 'utf8').catch((error) =>
      Promise.reject(inWords(error, "read the package's coin-line.js")),
    );
    const settings = lesson.settings();
    if (autoplay !== undefined) settings.push(['autoplay', autoplay]);
    return standalonePage(script, settings);
  }
  const made = lesson.exported(format, { hasKey: true, showsRecurrence: true });
  if ('error' in made) throw new Error(made.error);
  return made.text;
}

export async function exportCommand(args: string[]): Promise<string> {
  const runtime = await instantiate();
  const valued = runtime.optionNames().filter((name) => !switches.includes(name));
  const { flags, operands } = readArguments(args, [...valued, 'format', 'out'], switches);
  if (operands.length > 0)
    throw new Error(`“${operands[0]}” follows no option; put a row after --coins, in quotes.`);
  const { format, out, ...options } = flags;
  if (format === undefined) throw new Error('Give --format svg, tikz, csv, md, worksheet or html.');

  const lesson = new runtime.Lesson();
  lesson.configure(Object.entries(options).map(([name, value]) => [name, value ?? null]));
  const { textIsBad, optionsAreBad, skipped } = lesson.narration();
  if (textIsBad || optionsAreBad) throw new Error(lesson.state().error ?? '');
  const text = await render(lesson, format, options.autoplay);
  if (skipped) console.error(skipped);
  if (out === undefined || standardOutput.includes(out)) return text;
  await save(out, text);
  return '';
}
