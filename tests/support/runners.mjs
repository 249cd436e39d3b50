// What a test bundles to use the runners of coin-line check without the judge.
export { runnerFor } from '../../web/cli/check/languages.ts';
export { Workspace } from '../../web/cli/check/workspace.ts';
