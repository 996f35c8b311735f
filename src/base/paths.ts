import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findPackageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  // The depth differs between src/ and dist/src/.
  while (!existsSync(join(folder, 'package.json')) && dirname(folder) !== folder) {
    folder = dirname(folder);
  }
  return folder;
}

export const PACKAGE_ROOT = findPackageRoot();
export const BUNDLED_MODELS = join(PACKAGE_ROOT, 'models');
export const BUNDLED_SAMPLES = join(PACKAGE_ROOT, 'data', 'samples');
