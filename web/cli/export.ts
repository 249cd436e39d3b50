// coin-line export.
import { readFile } from 'node:fs/promises';
import instantiate, { type Lesson, type Settings } from 'wasm:lesson';
import { scormPackage } from '../homework/scorm-package.ts';
import { standalonePage } from '../share/markup.ts';
import { type Arguments, readArguments } from './arguments.ts';
import { save } from './save.ts';
import { slidesFile } from './slides.ts';
import { inWords } from './system-error.ts';

type Flags = Arguments['flags'];

const slideFormats = ['pptx', 'beamer', 'gif'];
const sheetFormats = ['worksheet', 'key'];
const formats = ['svg', 'tikz', 'csv', 'md', ...sheetFormats, 'html', ...slideFormats, 'scorm'];
const binaryFormats = ['pptx', 'scorm'];

/** The flags that are no option of the page, and the formats that each suits. */
const formatsOfFlag: Record<string, string[]> = {
  steps: slideFormats,
  bare: ['tikz'],
  'no-key': ['worksheet'],
  'no-recurrence': sheetFormats,
};
const switches = ['autoplay', 'present', 'peek', 'bare', 'no-key', 'no-recurrence'];
const standardOutput = ['-', '/dev/stdout'];

const oneOf = (names: string[]) => names.join(', ').replace(/, (\w+)$/, ' or $1');

function checkFlags(format: string, flags: Flags): void {
  if (!formats.includes(format))
    throw new Error(`The option “format” takes ${oneOf(formats)}, not “${format}”.`);
  for (const [name, suited] of Object.entries(formatsOfFlag)) {
    if (name in flags && !suited.includes(format))
      throw new Error(`--${name} goes with --format ${oneOf(suited)}, not with ${format}.`);
    if (flags[name] && switches.includes(name)) throw new Error(`--${name} takes no value.`);
  }
}

function checkHomeworkFlags(format: string, flags: Flags): void {
  const firstOf = (...names: string[]) => names.find((name) => name in flags);
  if (!flags.assignment?.trim()) {
    const needy = format === 'scorm' ? 'format scorm' : firstOf('student');
    if (needy) throw new Error(`--${needy} needs a name for the homework: --assignment "Week 3".`);
    return;
  }
  const row = firstOf('coins', 'row', 'seed');
  if (row)
    throw new Error(`--${row} does not go with --assignment, which draws each student's input.`);
  const supplied = format === 'scorm' && firstOf('student', 'answers');
  if (supplied)
    throw new Error(
      `--${supplied} does not go with --format scorm: the course system supplies it.`,
    );
  if (!['html', 'scorm'].includes(format) && !flags.student?.trim())
    throw new Error(
      `Each student has an input of their own, so --format ${format} needs --student.`,
    );
}

/** This file runs as part of dist/cli.mjs. */
function readScript(): Promise<string> {
  return readFile(new URL('coin-line.js', import.meta.url), 'utf8').catch((error) =>
    Promise.reject(inWords(error, "read the package's coin-line.js")),
  );
}

async function render(lesson: Lesson, format: string, flags: Flags): Promise<string | Uint8Array> {
  if (format === 'scorm') {
    const homework = lesson.assignment(flags.assignment ?? '', String(lesson.state().count));
    if ('error' in homework) throw new Error(homework.error);
    return scormPackage(await readScript(), homework.settings);
  }
  if (format === 'html') {
    const autoplay: Settings = flags.autoplay === undefined ? [] : [['autoplay', flags.autoplay]];
    return standalonePage(await readScript(), [...lesson.settings(), ...autoplay]);
  }
  if (slideFormats.includes(format)) return slidesFile(lesson, format, flags.steps ?? '');
  const made = lesson.exported('bare' in flags ? 'tikz-picture' : format, {
    hasKey: !('no-key' in flags),
    showsRecurrence: !('no-recurrence' in flags),
  });
  if ('error' in made) throw new Error(made.error);
  return made.text;
}

export async function exportCommand(args: string[]): Promise<string | Uint8Array> {
  const runtime = await instantiate();
  const optionNames = runtime.optionNames();
  const valued = optionNames.filter((name) => !switches.includes(name));
  const { flags, operands } = readArguments(args, [...valued, 'format', 'out', 'steps'], switches);
  if (operands.length > 0)
    throw new Error(`“${operands[0]}” follows no option; put a row after --coins, in quotes.`);
  const { format, out = '-' } = flags;
  if (format === undefined) throw new Error(`Give --format ${oneOf(formats)}.`);
  checkFlags(format, flags);
  checkHomeworkFlags(format, flags);
  const isPrinted = standardOutput.includes(out);
  if (isPrinted && process.stdout.isTTY && binaryFormats.includes(format))
    throw new Error(
      `A ${format} file is not text, and would garble the terminal. Give --out FILE.`,
    );

  const lesson = new runtime.Lesson();
  const given = Object.keys(flags).filter((name) => optionNames.includes(name));
  lesson.configure(given.map((name) => [name, flags[name] ?? null]));
  const { textIsBad, optionsAreBad, skipped } = lesson.narration();
  if (textIsBad || optionsAreBad) throw new Error(lesson.state().error ?? '');
  const content = await render(lesson, format, flags);
  if (skipped) console.error(skipped);
  if (isPrinted) return content;
  await save(out, content);
  return '';
}
