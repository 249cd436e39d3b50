// Writes a file so that a failure leaves the old one whole.
// npm's write-file-atomic and atomically both take a write that is cut short for a success.
import { randomUUID } from 'node:crypto';
import { constants, type Stats } from 'node:fs';
import { access, open, readlink, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { codeOf, inWords } from './system-error.ts';

/** These stand for a file that is already open, which a new file of its name would not be. */
const descriptor = /^\/(dev\/std(out|err)|(dev|proc\/\w+)\/fd\/\d+)$/;

/** A closed folder or a mounted file forbids replacing a file that can still be written. */
const refusalsToReplace = ['EACCES', 'EPERM', 'EROFS', 'EBUSY'];

/** Unlike realpath, this follows a link to a file that does not exist yet. */
async function followLinks(path: string): Promise<string> {
  const target = await readlink(path).catch(() => undefined);
  return target === undefined ? path : followLinks(resolve(await realpath(dirname(path)), target));
}

async function replace(
  path: string,
  content: string | Uint8Array,
  old: Stats | undefined,
): Promise<void> {
  const draft = join(await realpath(dirname(path)), `.coin-line-${randomUUID()}`);
  const file = await open(draft, 'wx', old?.mode);
  try {
    if (old) {
      // Only root may give a file away, but its group may still be ours to set.
      await file.chown(old.uid, old.gid).catch(() => file.chown(-1, old.gid).catch(() => {}));
      await file.chmod(old.mode);
    }
    await file.writeFile(content);
    await file.sync();
    await file.close();
    await rename(draft, path);
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}

async function write(path: string, content: string | Uint8Array): Promise<void> {
  const old = await stat(path).catch((error) =>
    codeOf(error) === 'ENOENT' ? undefined : Promise.reject(error),
  );
  if (descriptor.test(resolve(path)) || (old && !old.isFile())) return writeFile(path, content);
  // A rename would pass over a file's being read-only.
  if (old) await access(path, constants.W_OK);
  try {
    await replace(await followLinks(path), content, old);
  } catch (error) {
    if (!old || !refusalsToReplace.includes(codeOf(error))) throw error;
    await writeFile(path, content);
  }
}

export async function save(path: string, content: string | Uint8Array): Promise<void> {
  try {
    await write(path, content);
  } catch (error) {
    // A reader such as `head` may stop early.
    if (codeOf(error) !== 'EPIPE') throw inWords(error, `write “${path}”`);
  }
}
