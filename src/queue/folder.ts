import { lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { CorefError } from '../base/errors.js';

function isWithin(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

/** Where a path leads, whether or not it exists yet; undefined past a broken link. */
function destination(path: string): string | undefined {
  try {
    return realpathSync(path);
  } catch {
    if (isLink(path) || dirname(path) === path) return undefined;
    const parent = destination(dirname(path));
    return parent && join(parent, relative(dirname(path), path));
  }
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

function entriesOf(path: string) {
  try {
    return readdirSync(path, { withFileTypes: true });
  } catch (error) {
    // A file, or a folder that is not written yet.
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return [];
    throw error;
  }
}

/** The folder that a submitter and its workers share, wherever each has mounted it. */
export class SharedFolder {
  readonly root: string;

  constructor(root: string) {
    if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
      throw new CorefError('FILE', 'no such folder', { file: root });
    }
    this.root = realpathSync(root);
  }

  /** For a submitter: the path as it travels, relative and with forward slashes. */
  toPortable(path: string): string {
    const real = destination(resolve(this.root, path));
    if (!real || !isWithin(this.root, real)) {
      const reason = `with --queue, every path must be under the current folder, ${this.root}`;
      throw new CorefError('BAD_OPTION', reason, { file: path });
    }
    return relative(this.root, real).split(sep).join('/') || '.';
  }

  /** For a worker: the local path, unless it or any link below it leads out of the folder. */
  toLocal(portable: string): string {
    if (isAbsolute(portable)) throw this.refusal(portable);
    const local = resolve(this.root, portable);
    const reached = new Set([this.follow(local, portable)]);
    for (const folder of reached) {
      for (const entry of entriesOf(folder)) {
        const path = join(folder, entry.name);
        if (entry.isSymbolicLink()) reached.add(this.follow(path, relative(this.root, path)));
        else if (entry.isDirectory()) reached.add(path);
      }
    }
    return local;
  }

  private follow(path: string, name: string): string {
    const real = isWithin(this.root, path) ? destination(path) : undefined;
    if (!real || !isWithin(this.root, real)) throw this.refusal(name);
    return real;
  }

  private refusal(file: string): CorefError {
    return new CorefError('QUEUE', "this path leads out of the worker's folder", { file });
  }
}
