// Compiles Java as a judge would take it: with its imports implied, under any name.
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { resultOf } from '../../../check/protocol.ts';
import { runTool } from '../child.ts';
import type { Compile } from '../compiled-runner.ts';
import { describeFunctions, isMain } from '../functions.ts';
import { outlineOf } from '../outline.ts';
import { targetOf } from '../reflection.ts';
import { hasMain, withClass, withDistinctClasses, without, withoutTests } from '../rewriting.ts';
import { findProgram, needProgram } from '../workspace.ts';
import harness from './CoinLineHarness.java';

const imports = ['io', 'math', 'util', 'util.function', 'util.stream']
  .map((name) => `import java.${name}.*;`)
  .join('');

/** LeetCode supplies this one from JavaFX. */
const pair = `class Pair<K, V> extends AbstractMap.SimpleEntry<K, V> { Pair(K k, V v) { super(k, v); } }`;

/** A quick start matters more than the last of speed. No file is left in the system's folder. */
const machineFlags = ['-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-XX:-UsePerfData'];

/** Every statement stays on its line. */
function prepare(pasted: string): string {
  const { code } = outlineOf(pasted);
  let source = without(pasted, /\bpackage\s[^;{]*;|\bimport\s+(?!\s|(static\s+)?javax?\.)[^;{]*;/g);
  source = source.replace(/new\s+FileInputStream\(FileDescriptor\.in\)/g, 'System.in');
  source = withClass(withDistinctClasses(source), /^(\s*import\s[^;]*;)*/);
  // A public class would have to be named as its file is.
  source = without(source, /\bpublic(?=(\s+(final|abstract))*\s+(class|interface|enum|record)\b)/g);
  const needsPair = /\bPair\s*</.test(code) && !/\b(class|record)\s+Pair\b/.test(code);
  return `${imports}${source}${needsPair ? `\n${pair}` : ''}`;
}

export const compileJava: Compile = async (workspace, pasted) => {
  const javac = needProgram('Java', 'javac');
  // The first java on the PATH may be older than the compiler.
  const java =
    findProgram(join(dirname(realpathSync(javac)), 'java')) ?? needProgram('Java', 'java');
  const prepared = prepare(pasted);
  const source = withoutTests(prepared, /\bSystem\s*\.\s*in\b|\bIO\.readln\b/);
  workspace.write({ 'Program.java': source, 'CoinLineHarness.java': harness });
  const { succeeded, messages } = await runTool(workspace, [
    javac,
    ...[...machineFlags, '-Duser.language=en'].map((flag) => `-J${flag}`),
    ...['-encoding', 'UTF-8', '-g', '-parameters', '-nowarn', '-proc:none', '-cp', '.', '-d', '.'],
    'Program.java',
    'CoinLineHarness.java',
  ]);
  if (!succeeded) {
    const [, line, text, symbol] =
      /^Program\.java:(\d+): error: (.*)(?:\n.*\n.*\n +symbol: +(.*))?/m.exec(messages) ?? [];
    if (!text) throw new Error(`javac failed: ${messages.trim()}`);
    const lastLine = pasted.trimEnd().split('\n').length;
    return resultOf(
      'syntaxError',
      symbol ? `${text}: ${symbol}` : text,
      Math.min(Number(line), lastLine),
    );
  }

  const outline = outlineOf(prepared);
  const main = outline.functions.find(isMain);
  const flags = [
    ...machineFlags,
    '-Xmx1g',
    '-Xss32m',
    '-XX:-OmitStackTraceInFastThrow',
    '-DONLINE_JUDGE=true',
  ];
  const launch = {
    command: [
      java,
      ...flags,
      '-Dfile.encoding=UTF-8',
      '-cp',
      '.',
      'CoinLineHarness',
      main?.scope.join('$') ?? '',
    ],
  };
  return {
    functions: describeFunctions(outline.functions, (it) => targetOf(it, outline, '$')),
    readsInput: hasMain(source),
    harness: launch,
    loadsAnew: true,
    whole: { harness: launch },
  };
};
