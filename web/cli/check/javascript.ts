// Runs JavaScript and TypeScript in a second process of this same command.
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { JavaScriptProgram } from '../../check/javascript/harness.ts';
import { stripTypes } from '../../check/javascript/typescript.ts';
import { failedProgram, type Runner } from '../../check/protocol.ts';
import { replyMark } from './child.ts';
import { ScriptRunner } from './script-runner.ts';
import type { Workspace } from './workspace.ts';

/** The command that the second process is given. It is not for people. */
export const harnessCommand = 'javascript-harness';

export function javaScriptRunner(workspace: Workspace): Runner {
  const flags = ['--max-old-space-size=1024', '--stack-size=4000'];
  // This file runs as part of dist/cli.mjs.
  const command = [process.execPath, ...flags, fileURLToPath(import.meta.url), harnessCommand];
  return new ScriptRunner(workspace, { command }, replyMark);
}

export function typeScriptRunner(workspace: Workspace): Runner {
  const runner = javaScriptRunner(workspace);
  return {
    async load(source) {
      const script = stripTypes(source);
      return typeof script === 'string' ? runner.load(script) : failedProgram(script);
    },
    run: (batch) => runner.run(batch),
    stop: () => runner.stop(),
  };
}

export async function serveJavaScript(): Promise<string> {
  const program = new JavaScriptProgram();
  for await (const line of createInterface({ input: process.stdin })) {
    const { load, run } = JSON.parse(line);
    const reply = run ? program.run(run) : program.load(load);
    process.stdout.write(`${replyMark}${JSON.stringify(reply)}\n`);
  }
  return '';
}
