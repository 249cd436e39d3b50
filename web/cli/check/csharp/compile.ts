// Compiles C# as a judge would take it, with its usings implied.
import { resultOf } from '../calls.ts';
import { runTool } from '../child.ts';
import type { Compile } from '../compiled-runner.ts';
import {
  describeFunctions,
  isMain,
  withClass,
  withDistinctClasses,
  without,
  withoutTests,
} from '../functions.ts';
import { outlineOf } from '../outline.ts';
import { needProgram } from '../workspace.ts';
import harness from './CoinLineHarness.cs';

const usings = ['', '.Collections', '.Collections.Generic', '.IO', '.Linq', '.Text']
  .map((name) => `using System${name};`)
  .join('');

/** Every statement stays on its line. */
function prepare(pasted: string): string {
  const readsInput = /\b(ReadLine|ReadToEnd|OpenStandardInput|Console\.In)\b/.test(
    outlineOf(pasted).code,
  );
  let source = without(
    pasted,
    /\bnamespace\s+[\w.]+\s*;|\busing\s+(static\s+)?(?!System\b)[\w.]+\s*;/g,
  );
  source = withClass(withDistinctClasses(source), /^(\s*using\s[^;]*;)*/);
  return withoutTests(source, readsInput);
}

export const compileCSharp: Compile = async (workspace, pasted) => {
  const [mcs, mono] = [needProgram('C#', 'mcs'), needProgram('C#', 'mono')];
  const source = prepare(pasted);
  workspace.write({ 'Program.cs': `${usings}\n#line 1\n${source}`, 'CoinLineHarness.cs': harness });
  const { succeeded, messages } = await runTool(workspace, [
    mcs,
    ...[
      '-debug',
      '-unsafe',
      '-warn:0',
      '-langversion:latest',
      '-r:System.Numerics',
      '-define:ONLINE_JUDGE',
    ],
    ...['-main:CoinLine.Harness', '-out:program.exe', 'Program.cs', 'CoinLineHarness.cs'],
  ]);
  if (!succeeded) {
    const [, line, text] = /Program\.cs\((\d+),\d+\): error (.*)/.exec(messages) ?? [];
    if (!text) throw new Error(`The C# compiler failed: ${messages.trim()}`);
    return resultOf(
      'syntaxError',
      text,
      Math.min(Number(line), pasted.trimEnd().split('\n').length),
    );
  }
  const { functions } = outlineOf(source);
  const command = [mono, '--debug', 'program.exe'];
  const environment = { MONO_GC_PARAMS: 'max-heap-size=1g' };
  return {
    functions: describeFunctions(functions, ({ scope, name, parameters }) =>
      [scope.join('.'), name, parameters.map((it) => it.name)].join(':'),
    ),
    readsInput: functions.some(isMain),
    harness: { command, environment },
    whole: { command: [...command, 'whole'], environment },
  };
};
