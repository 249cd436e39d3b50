/** Why the page cannot run programs. `blocked` is by the host's Content Security Policy. */
export class RunnerError extends Error {
  constructor(
    readonly reason: 'missingPack' | 'blocked' | 'failed',
    /** Such as "packs/python.js". Empty if no pack is at fault. */
    readonly file = '',
    message: string = reason,
  ) {
    super(message);
  }
}
