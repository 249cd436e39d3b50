// Which runner a file gets, by the end of its name.
import { extname } from 'node:path';
import type { Runner } from '../../check/protocol.ts';
import { type Compile, CompiledRunner } from './compiled-runner.ts';
import { compileCpp } from './cpp/compile.ts';
import { compileCSharp } from './csharp/compile.ts';
import { compileJava } from './java/compile.ts';
import { javaScriptRunner, typeScriptRunner } from './javascript.ts';
import { pythonRunner } from './python.ts';
import type { Workspace } from './workspace.ts';

type CreateRunner = (workspace: Workspace) => Runner;

function compiledBy(compile: Compile): CreateRunner {
  return (workspace) => new CompiledRunner(workspace, compile);
}

const languages: [extensions: string[], CreateRunner][] = [
  [['.py'], pythonRunner],
  [['.js', '.mjs', '.cjs'], javaScriptRunner],
  [['.ts', '.mts'], typeScriptRunner],
  [['.java'], compiledBy(compileJava)],
  [['.cpp', '.cc', '.cxx', '.c++', '.h', '.hpp'], compiledBy(compileCpp)],
  [['.cs'], compiledBy(compileCSharp)],
];

export function runnerFor(file: string): CreateRunner {
  const extension = extname(file).toLowerCase();
  const language = languages.find(([extensions]) => extensions.includes(extension));
  if (language) return language[1];
  throw new Error(
    `“${file}” is no .py, .js, .ts, .java, .cpp or .cs file. For a program that reads standard ` +
      'input, in any language, use coin-line check -- COMMAND.',
  );
}
