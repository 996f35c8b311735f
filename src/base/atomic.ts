import { constants, type Stats } from 'node:fs';
import * as fs from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { CorefError } from './errors.js';
import { hashString } from './hash.js';

type Data = string | Uint8Array;

const CAUSES: Record<string, string> = {
  EACCES: 'permission denied',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'a file stands where a folder is needed',
  EFBIG: 'the file is too large',
  EISDIR: 'it is a folder',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a file stands where a folder is needed',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
};

/** A system error as a CorefError that names the file. Any other error is returned as it is. */
export function fileError(error: unknown, file: string, action: 'read' | 'write'): unknown {
  if (!(error instanceof Error) || !('syscall' in error)) return error;
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? error.message;
  return new CorefError('FILE', `cannot ${action}: ${cause}`, { file });
}

const statOf = (path: string): Promise<Stats | undefined> => fs.stat(path).catch(() => undefined);
const remove = (path: string) => fs.rm(path, { recursive: true, force: true }).catch(() => {});

/** Follows links, so that the link survives and its target is what gets replaced. */
const targetOf = (path: string): Promise<string> => fs.realpath(path).catch(() => resolve(path));

/** Machines that share a folder cannot see each other's processes, so each minds its own files. */
const partialPrefix = (target: string): string =>
  `.${basename(target).slice(0, 50)}.partial-${(hashString(hostname()) >>> 0).toString(36)}-`;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** A path to write at before renaming. What killed writers left for the same target is removed. */
async function partialPath(target: string): Promise<string> {
  const [folder, prefix] = [dirname(target), partialPrefix(target)];
  for (const name of await fs.readdir(folder).catch(() => [])) {
    const isStale = name.startsWith(prefix) && !isRunning(parseInt(name.slice(prefix.length)));
    if (isStale) await remove(join(folder, name));
  }
  return join(folder, `${prefix}${process.pid}-${Math.random().toString(36).slice(2)}`);
}

async function writeSynced(path: string, data: AsyncIterable<Data> | Data, mode?: number) {
  const handle = await fs.open(path, 'wx');
  try {
    if (mode !== undefined) await handle.chmod(mode & 0o777);
    await fs.writeFile(handle, data);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

async function replaceFile(path: string, data: AsyncIterable<Data> | Data): Promise<void> {
  const target = await targetOf(path);
  const partial = await partialPath(target);
  try {
    const old = await statOf(target);
    // A device or a pipe cannot be replaced, and a folder must be refused before any work is done.
    if (old && !old.isFile()) return await fs.writeFile(target, data);
    if (old) await fs.access(target, constants.W_OK);
    await fs.mkdir(dirname(target), { recursive: true });
    await writeSynced(partial, data, old?.mode);
    await fs.rename(partial, target);
  } catch (error) {
    await remove(partial);
    throw fileError(error, path, 'write');
  }
}

/** Replaces a file in one step, making its folder if need be. */
export function writeFileAtomic(path: string, data: Data): Promise<void> {
  return replaceFile(path, data);
}

/** Like `writeFileAtomic`; if `pieces` throws, the old file stays as it was. */
export function writeStreamAtomic(path: string, pieces: AsyncIterable<Data>): Promise<void> {
  return replaceFile(path, pieces);
}

/** Names the folder of finished files that are still to be moved into place. */
const COMMITTED = '.committed';

/**
 * Completes a `writeFolderAtomic` that was killed while moving its files into place.
 * Call it before reading such a folder.
 */
export async function settleFolder(folder: string): Promise<void> {
  const committed = join(folder, COMMITTED);
  const names = await fs.readdir(committed).catch(() => undefined);
  if (!names) return;
  for (const name of names) {
    await fs.rename(join(committed, name), join(folder, name)).catch((error: unknown) => {
      // Another reader may have moved it first.
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT')
        throw fileError(error, folder, 'write');
    });
  }
  await fs.rmdir(committed).catch(() => {});
}

/**
 * Writes files that belong together, leaving the folder's other files alone. One rename commits
 * them all, so after a kill and `settleFolder` the folder has either every old file or every new one.
 */
export async function writeFolderAtomic(
  folder: string,
  files: Record<string, Data>,
): Promise<void> {
  const target = await targetOf(folder);
  const exists = (await statOf(target)) !== undefined;
  const partial = await partialPath(exists ? join(target, 'files') : target);
  try {
    await fs.mkdir(partial, { recursive: true });
    for (const [name, data] of Object.entries(files)) await writeSynced(join(partial, name), data);
    await settleFolder(target);
    await fs.rename(partial, exists ? join(target, COMMITTED) : target);
    await settleFolder(target);
  } catch (error) {
    await remove(partial);
    throw fileError(error, folder, 'write');
  }
}
