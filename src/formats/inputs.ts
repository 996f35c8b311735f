import { readdir, stat } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { fileError } from '../base/atomic.js';
import { CorefError } from '../base/errors.js';

/** What file managers, editors and archivers leave in a folder. */
const CLUTTER = /^(\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$)|~$/i;

/** A file's name without its folder and extension. */
export function stemOf(file: string): string {
  const name = basename(file).replace(/\.gz$/i, '');
  return basename(name, extname(name));
}

async function filesUnder(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const files: string[] = [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (CLUTTER.test(entry.name)) continue;
    const path = join(folder, entry.name);
    // Links to folders are not followed, because they can form a loop.
    if (entry.isDirectory()) for (const file of await filesUnder(path)) files.push(file);
    else if (entry.isFile() || (await stat(path)).isFile()) files.push(path);
  }
  return files;
}

/** Replaces each folder by the files under it, sorted by name, and checks that the rest exist. */
export async function expandInputs(paths: readonly string[]): Promise<string[]> {
  const groups: string[][] = [];
  for (const path of paths) {
    try {
      const isFolder = path !== '-' && (await stat(path)).isDirectory();
      groups.push(isFolder ? await filesUnder(path) : [path]);
    } catch (error) {
      throw fileError(error, (error as NodeJS.ErrnoException).path ?? path, 'read');
    }
    if (groups.at(-1)?.length === 0)
      throw new CorefError('FILE', 'the folder has no files', { file: path });
  }
  return groups.flat();
}
