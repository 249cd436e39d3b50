// The temporary folder and the processes of one check. None of them outlives the command.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import {
  accessSync,
  constants,
  mkdirSync,
  mkdtempSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { inWords } from '../system-error.ts';

export interface Launch {
  command: string[];
  /** The temporary folder, unless given. */
  folder?: string;
  environment?: Record<string, string>;
  /** Options of the shell's `ulimit`, such as "-s 1024". */
  limits?: string[];
}

/** In KB. A virtual machine reserves far more than it uses, and needs a flag of its own instead. */
export const memoryLimit = `-v ${2 * 1024 * 1024}`;

/** No core file, and an end to an endless loop even if this command is killed outright. */
const commonLimits = ['-c 0', '-t 300'];

const endingSignals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of the first that is installed. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => (name.includes('/') ? ['.'] : folders).map((it) => resolve(it, name)))
    .find(isProgram);
}

export function needProgram(language: string, ...names: string[]): string {
  const path = findProgram(...names);
  if (!path) throw new Error(`Checking ${language} needs ${names.join(' or ')} on the PATH.`);
  return path;
}

export class Workspace {
  readonly folder: string;
  readonly #running = new Set<ChildProcessWithoutNullStreams>();

  constructor() {
    try {
      this.folder = mkdtempSync(join(resolve(tmpdir()), 'coin-line-check-'));
    } catch (error) {
      throw inWords(error, `make a folder in “${tmpdir()}”`);
    }
    process.once('exit', () => this.#remove());
    for (const signal of endingSignals) {
      process.once(signal, () => {
        this.#remove();
        process.kill(process.pid, signal);
      });
    }
  }

  write(files: Record<string, string>): void {
    for (const [name, text] of Object.entries(files)) {
      const path = join(this.folder, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
  }

  /** In a process group of its own, so that whatever it starts can be ended with it. */
  start({ command, folder, environment, limits = [] }: Launch): ChildProcessWithoutNullStreams {
    const setLimits = [...commonLimits, ...limits].map((limit) => `ulimit ${limit} 2>/dev/null;`);
    const child = spawn('/bin/sh', ['-c', `${setLimits.join('')} exec "$@"`, 'sh', ...command], {
      cwd: folder ?? this.folder,
      env: { ...process.env, TMPDIR: this.folder, ...environment },
      detached: true,
    });
    this.#running.add(child);
    return child.once('exit', () => this.end(child));
  }

  end(child: ChildProcessWithoutNullStreams): void {
    if (!this.#running.delete(child) || child.pid === undefined) return;
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch {
      // The group is already empty.
    }
  }

  #remove(): void {
    for (const child of this.#running) this.end(child);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
