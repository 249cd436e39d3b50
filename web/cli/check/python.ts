// Runs Python with the machine's own interpreter.
import type { Runner } from '../../check/protocol.ts';
import { pythonFiles } from '../../check/python/files.ts';
import { ScriptRunner } from './script-runner.ts';
import { memoryLimit, needProgram, type Workspace } from './workspace.ts';

export function pythonRunner(workspace: Workspace): Runner {
  const command = [needProgram('Python', 'python3', 'python'), '-B', '-m', 'coin_line'];
  workspace.write(pythonFiles);
  const environment = { PYTHONPATH: workspace.folder, PYTHONUTF8: '1', PYTHONHASHSEED: '0' };
  const limits = [memoryLimit, `-s ${256 * 1024}`];
  // The harness keeps the program's prints to itself, so its replies need no mark.
  return new ScriptRunner(workspace, { command, environment, limits }, '');
}
