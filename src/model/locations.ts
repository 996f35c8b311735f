import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { CorefError } from '../base/errors.js';
import { BUNDLED_MODELS } from '../base/paths.js';
import type { Setting } from '../document/setting.js';

/** Where `train` writes, under the current folder, when it is given no `--out`. */
export const LOCAL_MODELS = 'coref-models';

/** The multilingual weights that open training starts from. */
export const BUNDLED_BASE = join(BUNDLED_MODELS, 'multilingual');

export function modelFolder(root: string, code: string, name: Setting | 'text'): string {
  return join(root, code, name);
}

function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}

export function checkOutFolder(folder: string): void {
  if (!(realPath(resolve(folder)) + sep).startsWith(realPath(BUNDLED_MODELS) + sep)) return;
  throw new CorefError(
    'BAD_OPTION',
    'the bundled models are never overwritten; write to another folder',
    { file: folder },
  );
}
