// coin-line check.
import instantiate, { type Judge } from 'wasm:lesson';
import type { Runner } from '../../check/protocol.ts';
import { readArguments } from '../arguments.ts';
import { readText } from '../read-text.ts';
import { commandRunner } from './command-runner.ts';
import { runnerFor } from './languages.ts';
import { showProgress } from './progress.ts';
import { Workspace } from './workspace.ts';

const mostMilliseconds = 60_000;

function inShell(word: string): string {
  return /^[\w,.#-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** What a program raised or printed must not steer the terminal. */
function asPlainText(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, ' ');
}

function inLines({ check, heading, sentences, settings }: ReturnType<Judge['report']>): string {
  const lines = [heading, ...sentences];
  if (check.counterexample !== null) {
    lines.push(
      '',
      `Input:    ${JSON.stringify(check.counterexample).replace(/(?<=\d),(?=[\d-])/g, ', ')}`,
    );
    if (check.expected !== null) lines.push(`Expected: ${check.expected}`);
    if (check.got !== null) lines.push(`Got:      ${check.got}`);
    const options = settings.map(([name, value]) => `--${name} ${inShell(value)}`).join(' ');
    lines.push(
      '',
      'To step through this input, write a page and open it:',
      `  coin-line export --format html --out failing.html ${options}`,
    );
  }
  return `${asPlainText(lines.join('\n'))}\n`;
}

async function runToTheEnd(judge: Judge, runner: Runner): Promise<void> {
  for (let batch = judge.batch(); batch.calls.length > 0; batch = judge.batch()) {
    showProgress(`Checking… ${judge.inputsTried()} inputs tried`);
    const start = performance.now();
    const results = await runner.run(batch);
    judge.take(results, performance.now() - start);
  }
}

export async function checkCommand(args: string[]): Promise<string> {
  if (process.platform === 'win32') throw new Error('On Windows, run coin-line check in WSL.');
  const runtime = await instantiate();
  const dashes = args.includes('--') ? args.indexOf('--') : args.length;
  const command = args.slice(dashes + 1);
  const valued = runtime.optionNames().filter((name) => name.startsWith('problem'));
  const { flags, operands } = readArguments(
    args.slice(0, dashes),
    [...valued, 'entry', 'answers'],
    ['json'],
  );
  const { json, entry = '', answers = '', ...options } = flags;
  const [file] = operands;
  if (operands.length + Math.min(command.length, 1) !== 1)
    throw new Error('Give one program: a file, or -- and a command.');

  const lesson = new runtime.Lesson();
  lesson.configure(Object.entries(options).map(([name, value]) => [name, value ?? null]));
  if (lesson.narration().optionsAreBad) throw new Error(lesson.state().error ?? '');
  const source = file === undefined ? { text: '' } : runtime.cleanSource(await readText(file));
  if ('error' in source) throw new Error(source.error);

  const runner =
    file === undefined ? commandRunner(new Workspace(), command) : runnerFor(file)(new Workspace());
  try {
    showProgress('Loading the program…');
    const judge = lesson.judge(await runner.load(source.text), {
      mostMilliseconds,
      entry,
      answers,
    });
    if (judge.refusal()) throw new Error(judge.refusal());
    await runToTheEnd(judge, runner);
    const report = judge.report();
    judge.delete();
    if (!report.hasVerdict) throw new Error(asPlainText(report.sentences.join(' ')));
    process.exitCode = report.check.status === 'right' ? 0 : 1;
    return json === undefined ? inLines(report) : `${JSON.stringify(report.check)}\n`;
  } finally {
    runner.stop();
    showProgress('');
  }
}
