import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Changes whenever the file, or any file in the folder, is rewritten. */
export function stampOf(path: string, seen = new Set<bigint>()): string {
  const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
  if (!stats?.isDirectory()) return stats ? `${stats.size}@${stats.mtimeNs}` : '';
  // A link may lead back to a folder above it.
  if (seen.has(stats.ino)) return '';
  seen.add(stats.ino);
  const names = readdirSync(path).sort();
  return names.map((name) => `${name}(${stampOf(join(path, name), seen)})`).join();
}
