// Compiles C++ as a judge would take it, and finds the line of a crash.
import { join } from 'node:path';
import { type CallResult, resultOf } from '../../../check/protocol.ts';
import { runTool } from '../child.ts';
import type { Compile } from '../compiled-runner.ts';
import { describeFunctions } from '../functions.ts';
import { hasMain } from '../rewriting.ts';
import { findProgram, memoryLimit, needProgram, type Workspace } from '../workspace.ts';
import harness from './harness.h';
import {
  callOf,
  callsFile,
  expandedOutlineOf,
  prepare,
  programFile,
  wholeFile,
  withoutTestsOrMain,
} from './source.ts';

const flags = [
  ...['-O1', '-g1', '-gdwarf-4', '-w', '-no-pie', '-DONLINE_JUDGE'],
  // Private methods can be called, and overflow gives the same answer each time.
  ...['-fno-access-control', '-fwrapv'],
  // An index past a vector's end fails at once, and not in some later call.
  ...['-D_GLIBCXX_ASSERTIONS', '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST'],
  ...['-idirafter', 'absent', '-o', 'program', 'whole.cpp'],
];

const limits = [memoryLimit, `-s ${256 * 1024}`];

function findCompiler(): string[] {
  const [name, ...options] = process.env.CXX?.trim().split(/\s+/) ?? [];
  const path = name ? needProgram('C++', name) : needProgram('C++', 'g++', 'clang++');
  // Clang merges the checks of all the indices that it inlines, and so loses their lines.
  return [path, ...options, ...(/clang[^/]*$/.test(path) ? ['-fno-inline'] : [])];
}

/** Empty files, for headers that this compiler may lack, such as bits/stdc++.h and conio.h. */
function absentHeaders(source: string): Record<string, string> {
  const names = source.matchAll(/#\s*include\s*<((?:\w+\/)*[\w+]+\.h(?:pp)?)>/g);
  return Object.fromEntries([...names].map(([, name]) => [`absent/${name}`, '']));
}

function linesIn(messages: string, file: string): number[] {
  return [...messages.matchAll(new RegExp(`\\b${file}:(\\d+)`, 'g'))].map(([, line]) =>
    Number(line),
  );
}

function syntaxErrorIn(messages: string, source: string): CallResult {
  const [line = '', text] = /^.*?(?:\berror: |(?=undefined reference))(.*)/m.exec(messages) ?? [];
  // An error inside a template of the library names the program's line before or after it.
  const [place] = [...linesIn(line, programFile), ...linesIn(messages, programFile)];
  if (!text || !place || /unable to execute|internal compiler error/.test(messages))
    throw new Error(`The C++ compiler failed: ${messages.trim().slice(0, 2000)}`);
  return resultOf('syntaxError', text, Math.min(place, source.trimEnd().split('\n').length));
}

async function withLine(workspace: Workspace, failure: CallResult): Promise<CallResult> {
  const [, text, addresses = ''] = /^(.*) @ ([\da-f ]+)$/.exec(failure.text) ?? [];
  if (text === undefined) return failure;
  const tool = findProgram('addr2line', 'llvm-addr2line');
  const places =
    tool && (await runTool(workspace, [tool, '-i', '-e', 'program', ...addresses.split(' ')]));
  return { ...failure, text, line: (places && linesIn(places.messages, programFile)[0]) || 0 };
}

export const compileCpp: Compile = async (workspace, pasted) => {
  const compiler = findCompiler();
  const prepared = prepare(pasted);
  const source = withoutTestsOrMain(prepared);
  const outline = expandedOutlineOf(prepared);
  const calls = new Map(outline.functions.map((it) => [`${it.start}`, callOf(it, outline)]));
  let functions = describeFunctions(
    outline.functions,
    ({ start }) => calls.get(`${start}`) && `${start}`,
  );
  const compile = (standard: string) => {
    workspace.write({
      'whole.cpp': wholeFile(
        source,
        functions.map(({ target }) => calls.get(target) ?? ''),
      ),
    });
    return runTool(workspace, [...compiler, `-std=${standard}`, ...flags]);
  };

  workspace.write({ 'harness.h': harness, ...absentHeaders(source) });
  let standard = 'gnu++20';
  let { succeeded, messages } = await compile(standard);
  // Older programs have names, such as `size` and `data`, that the library has since taken.
  if (!succeeded && /reference to .* is ambiguous|'register'|\bgets\b/.test(messages)) {
    standard = 'gnu++14';
    ({ succeeded, messages } = await compile(standard));
  }
  // Some functions cannot be called: their class needs arguments, or an #if leaves them out.
  const uncallable = linesIn(messages, callsFile);
  if (!succeeded && uncallable.length > 0 && !messages.match(`${programFile}:[\\d:]+ error`)) {
    functions = functions.filter((_, index) => !uncallable.includes(index + 1));
    ({ succeeded, messages } = await compile(standard));
  }
  if (!succeeded) return syntaxErrorIn(messages, pasted);

  const command = [join(workspace.folder, 'program')];
  return {
    functions,
    readsInput: hasMain(source),
    harness: { command, limits },
    loadsAnew: false,
    whole: { harness: { command, limits, environment: { COIN_LINE_WHOLE: '1' } } },
    explain: (failure) => withLine(workspace, failure),
  };
};
