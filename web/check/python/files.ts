import init from './coin_line/__init__.py';
import main from './coin_line/__main__.py';
import console from './coin_line/console.py';
import dependencies from './coin_line/dependencies.py';
import entries from './coin_line/entries.py';
import examples from './coin_line/examples.py';
import implicitImports from './coin_line/implicit_imports.py';
import instrument from './coin_line/instrument.py';
import keys from './coin_line/keys.py';
import limits from './coin_line/limits.py';
import outline from './coin_line/outline.py';
import parsing from './coin_line/parsing.py';
import program from './coin_line/program.py';
import protocol from './coin_line/protocol.py';
import python2 from './coin_line/python2.py';
import recorder from './coin_line/recorder.py';
import recursion from './coin_line/recursion.py';
import runner from './coin_line/runner.py';
import stack from './coin_line/stack.py';
import tables from './coin_line/tables.py';

/** The package that runs a student's Python, by relative path. */
export const pythonFiles: Record<string, string> = {
  'coin_line/__init__.py': init,
  'coin_line/__main__.py': main,
  'coin_line/console.py': console,
  'coin_line/dependencies.py': dependencies,
  'coin_line/entries.py': entries,
  'coin_line/examples.py': examples,
  'coin_line/implicit_imports.py': implicitImports,
  'coin_line/instrument.py': instrument,
  'coin_line/keys.py': keys,
  'coin_line/limits.py': limits,
  'coin_line/outline.py': outline,
  'coin_line/parsing.py': parsing,
  'coin_line/program.py': program,
  'coin_line/protocol.py': protocol,
  'coin_line/python2.py': python2,
  'coin_line/recorder.py': recorder,
  'coin_line/recursion.py': recursion,
  'coin_line/runner.py': runner,
  'coin_line/stack.py': stack,
  'coin_line/tables.py': tables,
};
