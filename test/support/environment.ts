import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';
import { PACKAGE_ROOT } from '../../src/base/paths.js';

export const SHARED = resolve(PACKAGE_ROOT, '..', 'shared');
/** For `describe.skipIf(!hasShared)`. */
export const hasShared = existsSync(join(SHARED, 'benchmark'));

export const CLI = join(PACKAGE_ROOT, 'dist', 'src', 'cli', 'main.js');

const scratchFolders: string[] = [];
afterAll(() => {
  for (const folder of scratchFolders.splice(0)) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder that is removed after the test file. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'coref-test-'));
  scratchFolders.push(folder);
  return folder;
}

interface RunOptions {
  cwd?: string;
  input?: string | Buffer;
  env?: Record<string, string>;
}

/** Runs the built command line, by default in an empty folder. */
export function coref(args: string[], { cwd = scratch(), input, env }: RunOptions = {}) {
  return spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    input,
    env: { ...process.env, COREF_DATA: '', ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
}
