import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SharedFolder } from '../../src/queue/folder.js';
import { scratch } from '../support/environment.js';

const base = realpathSync(scratch());
const root = join(base, 'shared');
for (const path of ['shared/clean', 'shared/mixed/deep', 'shared/..dots', 'shared-not']) {
  mkdirSync(join(base, path), { recursive: true });
}
symlinkSync(join(base, 'shared-not'), join(root, 'out'));
symlinkSync(join(base, 'shared-not'), join(root, 'mixed/deep/out'));
symlinkSync(join(base, 'not-yet'), join(root, 'broken'));
symlinkSync('clean', join(root, 'in'));
symlinkSync('mixed', join(root, 'indirect'));
symlinkSync('.', join(root, 'clean/loop'));
symlinkSync(root, join(base, 'mount'));
const folder = new SharedFolder(join(base, 'mount'));

describe('a shared folder', () => {
  it.each(['clean', 'clean/new/file', 'in/file', '..dots'])('lets a worker use %s', (path) => {
    expect(folder.toLocal(path)).toBe(join(root, path));
  });

  it.each([
    '..',
    '../shared-not',
    'clean/../../shared-not',
    join(root, 'clean'),
    'out',
    'out/new/file',
    'broken',
    'broken/file',
    'mixed',
    'indirect',
  ])('keeps a worker from %s', (path) => {
    expect(() => folder.toLocal(path)).toThrow("leads out of the worker's folder");
  });

  it("makes a submitter's paths relative", () => {
    expect(folder.toPortable(join(base, 'mount/clean/new'))).toBe('clean/new');
    expect(folder.toPortable(root)).toBe('.');
    expect(() => folder.toPortable('out/file')).toThrow('must be under the current folder');
  });

  it('must exist', () => {
    expect(() => new SharedFolder(join(base, 'missing'))).toThrow('no such folder');
  });
});
