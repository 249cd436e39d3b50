// Compiles C# as a judge would take it, with its usings implied.
import { resultOf } from '../../../check/protocol.ts';
import { runTool } from '../child.ts';
import type { Compile } from '../compiled-runner.ts';
import { describeFunctions } from '../functions.ts';
import { outlineOf, withBlanks } from '../outline.ts';
import { targetOf } from '../reflection.ts';
import { hasMain, withClass, withDistinctClasses, without, withoutTests } from '../rewriting.ts';
import harness from './CoinLineHarness.cs';
import { findToolchain } from './toolchain.ts';

const usings = ['', '.Collections', '.Collections.Generic', '.IO', '.Linq', '.Text']
  .map((name) => `using System${name};`)
  .join('');

const header = /^(\s*using\s[^;(]*;)*/;
const reading = /\b(ReadLine|ReadToEnd|OpenStandardInput|Console\.In)\b/;

const flags = [
  '-unsafe',
  '-warn:0',
  '-langversion:latest',
  '-define:ONLINE_JUDGE',
  '-main:CoinLine.Harness',
];

/** A type, a name, parameters and a body, at the start of a statement. */
const localFunction =
  /[;{}]\s*(?!(?:else|new|return|throw|do|if|for|foreach|while)\b)[\w(][^;{}=]*?[\w>)\]?]\s+(?!(?:if|for|foreach|while|switch|when)\b)\w+\s*\([^;{}]*\)\s*(\{|=>)/;
/** The errors for a type or a member that is not known, which a newer library may have. */
const unknownInLibrary = /^CS(0117|0246|1061)\b/;
const newerSyntax =
  /\bnew\s*\(|\bswitch\s*\{|\?\?=|\bis\s+(not\b|[<>])|\)!\s*[.;)]|\[\s*\^|\[[^\]]*\.\.|[=(,]\s*\[|\bSpan<|\brecord\s/;

/** Then an error from Mono's compiler says nothing about the program. */
function isNewerThanMono(source: string): boolean {
  const { code, functions } = outlineOf(source);
  return newerSyntax.test(code) || functions.some(({ body }) => localFunction.test(body));
}

/** Puts statements that stand before the classes into a Main. */
function withMain(source: string): string {
  const { code, classes, functions } = outlineOf(source);
  if (!/\bConsole\s*\./.test(withBlanks(code, [...classes, ...functions]))) return source;
  const start = header.exec(code)?.[0].length ?? 0;
  const end = classes[0]?.start ?? source.length;
  const main = `class Program_0 { static void Main(string[] args) {${source.slice(start, end)}`;
  return `${source.slice(0, start)}${main}${end < source.length ? '' : '\n'}}}${source.slice(end)}`;
}

/** Every statement stays on its line. */
function prepare(pasted: string): string {
  const { code } = outlineOf(pasted);
  const isOwn = (name = '') =>
    /^System\b/.test(name) || new RegExp(`(class|namespace)\\s+${name}\\b[^;]*\\{`).test(code);
  const foreign = [...code.matchAll(/\busing\s+(?:static\s+)?([\w.]+)\s*;/g)]
    .filter(([, name]) => !isOwn(name))
    .map(({ index, 0: text }) => ({ start: index, end: index + text.length }));
  const source = without(withBlanks(pasted, foreign), /\bnamespace\s+[\w.]+\s*;/g);
  return withClass(withMain(withDistinctClasses(source)), header);
}

export const compileCSharp: Compile = async (workspace, pasted) => {
  const { compiler, program, isMono } = await findToolchain(workspace);
  const prepared = prepare(pasted);
  const source = withoutTests(prepared, reading);
  workspace.write({ 'Program.cs': `${usings}\n#line 1\n${source}`, 'CoinLineHarness.cs': harness });
  const files = ['-out:program.exe', 'Program.cs', 'CoinLineHarness.cs'];
  const { succeeded, messages } = await runTool(workspace, [...compiler, ...flags, ...files]);
  if (!succeeded) {
    const [, line, text] = /Program\.cs\((\d+),\d+\): error (.*)/.exec(messages) ?? [];
    if (!text) throw new Error(`The C# compiler failed: ${messages.trim()}`);
    if (isMono && (isNewerThanMono(source) || unknownInLibrary.test(text)))
      throw new Error(
        `This C# may be newer than Mono knows, and then needs dotnet on the PATH. Line ${line}: ${text}`,
      );
    return resultOf(
      'syntaxError',
      text,
      Math.min(Number(line), pasted.trimEnd().split('\n').length),
    );
  }
  const outline = outlineOf(prepared);
  return {
    functions: describeFunctions(outline.functions, (it) => targetOf(it, outline, '.')),
    readsInput: hasMain(source),
    harness: program,
    loadsAnew: false,
    whole: { process: { ...program, command: [...program.command, 'whole'] } },
  };
};
