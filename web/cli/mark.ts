// coin-line mark.
import instantiate, { type Homework, type Runtime } from 'wasm:lesson';
import { stringify } from 'csv-stringify/sync';
import { hasTries, unstarted } from '../homework/answers.ts';
import { plainName } from '../homework/names.ts';
import { readArguments } from './arguments.ts';
import { readHandedIn } from './handed-in.ts';
import { readText } from './read-text.ts';

const columns = ['assignment', 'student', 'right', 'asked', 'questions'] as const;

type Marked = Homework & { line: number };
type Group = [Marked, ...Marked[]];

interface Remark {
  line: number;
  text: string;
}

/** The homework with its answers tried again, or why there is none. */
function replay(runtime: Runtime, link: URLSearchParams): Homework | string {
  const answers = link.get('answers') ?? '';
  const missing = ['assignment', 'student'].find((name) => !link.get(name)?.trim());
  if (missing || !(hasTries(answers) || answers === unstarted))
    return `The link has no ${missing ?? 'answers'}. It is cut off, or was not copied from Hand in.`;
  const lesson = new runtime.Lesson();
  try {
    // The student's language is not the lecturer's.
    const names = runtime.optionNames().filter((name) => name !== 'lang' && link.has(name));
    lesson.configure(names.map((name) => [name, link.get(name)]));
    const homework = lesson.homework();
    if (homework?.student && !lesson.narration().optionsAreBad) return homework;
    return `The link is cut off or changed. ${lesson.state().error ?? ''}`.trim();
  } finally {
    lesson.delete();
  }
}

function groupsOf(marks: Marked[], keyOf: (mark: Marked) => string): Group[] {
  const groups = new Map<string, Group>();
  for (const mark of marks) {
    const group = groups.get(keyOf(mark));
    if (group) group.push(mark);
    else groups.set(keyOf(mark), [mark]);
  }
  return [...groups.values()];
}

function repeatsAmong(marks: Marked[]): Remark[] {
  return groupsOf(marks, ({ student }) => plainName(student)).flatMap(([first, ...again]) =>
    again.map(({ line, student }) => ({
      line,
      text: `“${student}” also handed in on line ${first.line}. Both are marked.`,
    })),
  );
}

function optionsThatDiffer(one: Homework, other: Homework): string[] {
  const [ones, others] = [new Map(one.link), new Map(other.link)];
  const setsTask = (name: string) => `\n${one.task}${other.task}`.includes(`\n${name}=`);
  return [...new Set([...ones.keys(), ...others.keys()])].filter(
    (name) => setsTask(name) && ones.get(name) !== others.get(name),
  );
}

/** The task that was set is taken to be the commonest, and of those the longest. */
function otherTasksAmong(marks: Marked[]): Remark[] {
  const [usual, ...unusual] = groupsOf(marks, ({ task }) => task).sort(
    (one, other) => other.length - one.length || other[0].questions - one[0].questions,
  );
  if (!usual) return [];
  return unusual.flat().map((mark) => ({
    line: mark.line,
    text:
      `“${mark.student}” did another task than line ${usual[0].line}: the links differ in ` +
      `“${optionsThatDiffer(mark, usual[0]).join('”, “')}”. Both are marked.`,
  }));
}

function csvOf(marks: object[]): string {
  const csv = stringify(marks, { header: true, columns, escape_formulas: true });
  // Without the mark Excel reads UTF-8 as the system's old encoding.
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}

export async function markCommand(args: string[]): Promise<string> {
  const { flags, operands } = readArguments(args, [], ['json']);
  const [file] = operands;
  if (file === undefined || operands.length > 1)
    throw new Error('Give one file of links, or - for standard input.');
  const text = await readText(file);
  if (text.startsWith('PK\x03\x04'))
    throw new Error(`“${file}” is a workbook or a zip file. Save it as CSV, or unpack it.`);
  const handedIn = readHandedIn(text);
  if (handedIn.every(({ links }) => links.length === 0))
    throw new Error(`“${file}” holds no link from Hand in.`);

  const runtime = await instantiate();
  const marks: Marked[] = [];
  const refusals: Remark[] = [];
  for (const { line, links } of handedIn) {
    const results = links.map((link) => replay(runtime, link));
    for (const result of results.length > 0 ? results : ['There is no link from Hand in.']) {
      if (typeof result === 'string') refusals.push({ line, text: result });
      else marks.push({ ...result, line });
    }
  }
  const doubts = groupsOf(marks, ({ assignment }) => plainName(assignment)).flatMap((group) => [
    ...repeatsAmong(group),
    ...otherTasksAmong(group),
  ]);
  for (const { line, text } of [...refusals, ...doubts].sort((a, b) => a.line - b.line))
    console.error(`Line ${line}: ${text.replace(/\p{Cc}/gu, ' ')}`);
  process.exitCode = refusals.length > 0 ? 1 : 0;

  const rows = marks.map((mark) => Object.fromEntries(columns.map((name) => [name, mark[name]])));
  return flags.json === undefined ? csvOf(rows) : `${JSON.stringify(rows)}\n`;
}
