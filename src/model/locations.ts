import { join } from 'node:path';
import { BUNDLED_MODELS } from '../base/paths.js';
import type { Setting } from '../document/setting.js';

/** Where `train` writes, under the current folder, when it is given no `--out`. */
export const LOCAL_MODELS = 'coref-models';

/** The multilingual weights that open training starts from. */
export const BUNDLED_BASE = join(BUNDLED_MODELS, 'multilingual');

export function modelFolder(root: string, code: string, name: Setting | 'text'): string {
  return join(root, code, name);
}
