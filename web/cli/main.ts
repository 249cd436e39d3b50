// The coin-line command.
import metadata from '../../package.json' with { type: 'json' };
import { wasm } from '../solver/instance.ts';
import { readArguments } from './arguments.ts';
import { checkCommand } from './check/check.ts';
import { harnessCommand, serveJavaScript } from './check/javascript.ts';
import { exportCommand } from './export.ts';
import { markCommand } from './mark.ts';
import { print } from './print.ts';
import { openInBrowser, serve } from './serve.ts';
import { solveCommand } from './solve.ts';
import { asksForProblem, solveProblemCommand } from './solve-problem.ts';

const usage = `Usage:
  coin-line                    Serve the page on loopback, and open it
  coin-line solve [FILE]       Solve the row in FILE, or on standard input
  coin-line export --format F  Write a lesson as a picture, a table, slides or homework
  coin-line mark FILE          Mark the links that were handed in: a list, or a form's CSV
  coin-line check FILE         Judge a solution in a .py, .js, .ts, .java, .cpp or .cs file
  coin-line check -- COMMAND   Judge any program that reads a judge's input and prints the answer

Options of solve:
  --coins TEXT                 Take the row from TEXT
  --method NAME                ${wasm.methodNames().join(', ')} (the default)
  --input list|judge           Whether the first number is a coin or the count of the rest
  --json                       Print gap, first, second, outcome, count and moves as JSON
  A judge's file gives one result for each game; with --json, one object a line.

Options of solve, for any problem:
  --problem NAME               coins, coins-2, stone-game-7, palindrome, merge-stones,
                               matrix-chain, balloons, optimal-bst or custom
  --row TEXT                   Take the input from TEXT
  --random N, --seed S         Or draw N items
  --problem-recurrence TEXT    With --problem-base, -table and -input, defines a custom problem
  --json                       Print problem, count, value and solution as JSON

Options of export:
  --format F                   One step: svg, tikz. The table: csv, md. The page: html
                               Slides: pptx, beamer. Homework: worksheet, key, scorm
                               Only the page draws png and gif: see its Share dialog
  --out FILE                   Write to FILE in place of standard output, which is -
  --coins TEXT, --step N, --method NAME, and the page's other options
  --steps A-B                  The steps that go into pptx or beamer, in place of all
  --bare                       With tikz, only the picture, to \\input in a document or a frame
  --no-key                     Leave the key out of a worksheet
  --no-recurrence              Leave the recurrence out of a worksheet or a key
  --assignment NAME            Make html or scorm a homework, with an input for each student
  --student NAME               With --assignment, that student's own worksheet or key

Options of mark, which prints CSV, and reads standard input if FILE is -:
  --json                       Print assignment, student, right, asked and questions as JSON
  A line that cannot be marked is named on standard error, and the status is then 1.

Options of check, which runs the program with your own rights:
  --problem NAME               As for solve, and so are the --problem-… options
  --entry NAME                 The function to call, or stdin for the whole program
  --answers KIND               What it answers in a game: tie-wins, strict, total or lead
  --json                       Print status, answers, counterexample, expected, got, line and cell
  It exits with status 0 if the program is right, and 1 if it is wrong, fails or takes too long.

  -h, --help                   Show this text
  -v, --version                Show the version

Bad input, or a failure to read, write or listen, exits with status 2.
`;

async function run(args: string[]): Promise<string | Uint8Array> {
  const [command, ...rest] = args;
  // What follows -- belongs to the command that is checked.
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (own.includes('--help') || own.includes('-h')) return usage;
  if (own.includes('--version') || own.includes('-v')) return `${metadata.version}\n`;
  if (command === 'solve') return (asksForProblem(rest) ? solveProblemCommand : solveCommand)(rest);
  if (command === 'export') return exportCommand(rest);
  if (command === 'mark') return markCommand(rest);
  if (command === 'check') return checkCommand(rest);
  if (command === harnessCommand) return serveJavaScript();
  if (command !== undefined) {
    readArguments([command], [], []);
    throw new Error(`There is no command “${command}”; coin-line --help lists them.`);
  }
  const address = await serve();
  openInBrowser(address);
  return `Coin Line is at ${address} (Ctrl+C stops it)\n`;
}

try {
  await print(await run(process.argv.slice(2)));
} catch (error) {
  // The server may be listening at an address that could not be told.
  process.stderr.write(`${error instanceof Error ? error.message : error}\n`, () =>
    process.exit(2),
  );
}
