// Runs any command that reads a judge's input: one process for each call.
import type { Runner } from '../../check/protocol.ts';
import { millisecondsToLaunch, resultWithoutReply, runInOrder } from './calls.ts';
import { Child } from './child.ts';
import { findProgram, type Workspace } from './workspace.ts';

export function commandRunner(workspace: Workspace, command: string[]): Runner {
  const [name = ''] = command;
  if (!findProgram(name)) throw new Error(`Cannot run “${name}”: there is no such program.`);
  let child: Child | undefined;
  return {
    load: async () => ({ functions: [], readsInput: true, canRecord: false }),
    run: (batch) =>
      runInOrder(batch, async ({ input, mostMilliseconds }) => {
        child = new Child(workspace, { command, folder: process.cwd() });
        const outcome = await child.finish(input, mostMilliseconds + millisecondsToLaunch);
        return resultWithoutReply(outcome, true);
      }),
    stop: () => child?.stop(),
  };
}
