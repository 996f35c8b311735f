import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import {
  settleFolder,
  writeFileAtomic,
  writeFolderAtomic,
  writeStreamAtomic,
} from '../../src/base/atomic.js';
import { PACKAGE_ROOT } from '../../src/base/paths.js';
import { scratch } from '../support/environment.js';

const BUILT = pathToFileURL(join(PACKAGE_ROOT, 'dist', 'src', 'base', 'atomic.js'));
const read = (...path: string[]) => fs.readFileSync(join(...path), 'utf8');
const isUnix = process.platform !== 'win32';

function folderWith(files: Record<string, string>) {
  const folder = scratch();
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(join(folder, name), text);
  return folder;
}

/** Runs a script in a process of its own, with the built module as `atomic`. */
function run(script: string, cwd: string, { before = '', shell = '' } = {}) {
  const code = `${before}; const atomic = await import('${BUILT}'); ${script}`;
  const command = `${shell} exec "$0" --input-type=module -e "$1"`;
  return spawnSync('sh', ['-c', command, process.execPath, code], { cwd, encoding: 'utf8' });
}

describe('files', () => {
  it('makes missing folders', async () => {
    const path = join(scratch(), 'a', 'b', 'out');
    await writeFileAtomic(path, 'new');
    expect(read(path)).toBe('new');
  });

  it.runIf(isUnix)('writes through a link, and keeps the permissions', async () => {
    const folder = folderWith({ out: 'old' });
    fs.chmodSync(join(folder, 'out'), 0o600);
    fs.symlinkSync('out', join(folder, 'link'));
    await writeFileAtomic(join(folder, 'link'), 'new');
    expect([read(folder, 'out'), fs.statSync(join(folder, 'out')).mode & 0o777]).toEqual([
      'new',
      0o600,
    ]);
  });

  it('keeps the old file, and nothing else, when the source fails', async () => {
    const folder = folderWith({ out: 'old' });
    async function* pieces() {
      yield 'new';
      throw new Error('bad row');
    }
    await expect(writeStreamAtomic(join(folder, 'out'), pieces())).rejects.toThrow('bad row');
    expect([fs.readdirSync(folder), read(folder, 'out')]).toEqual([['out'], 'old']);
  });

  it('names the path and the cause', async () => {
    const folder = folderWith({ out: 'old' });
    await expect(writeFileAtomic(folder, '')).rejects.toMatchObject({
      code: 'FILE',
      reason: 'cannot write: it is a folder',
    });
    await expect(writeFolderAtomic(join(folder, 'out'), { a: '' })).rejects.toThrow(
      /out: cannot write: a file stands/,
    );
  });
});

describe.runIf(isUnix)('when things go wrong', () => {
  it('a kill in mid-stream leaves the old file, and the next write clears up', async () => {
    const folder = folderWith({ out: 'old' });
    const script = `await atomic.writeStreamAtomic('out', (async function* () { yield 'new'; process.kill(process.pid, 'SIGKILL'); })())`;
    expect(run(script, folder).signal).toBe('SIGKILL');
    expect([fs.readdirSync(folder).length, read(folder, 'out')]).toEqual([2, 'old']);
    await writeFileAtomic(join(folder, 'out'), 'newer');
    expect(fs.readdirSync(folder)).toEqual(['out']);
  });

  it.each([
    `writeFileAtomic('a', 'x'.repeat(1e5))`,
    `writeFolderAtomic('.', { b: 'new', a: 'x'.repeat(1e5) })`,
  ])('running out of room in %s leaves the old files', (call) => {
    const folder = folderWith({ a: 'old', b: 'old' });
    const { stdout } = run(`await atomic.${call}.catch((e) => console.log(e.code))`, folder, {
      shell: 'ulimit -f 8;',
    });
    expect([stdout, fs.readdirSync(folder), read(folder, 'a'), read(folder, 'b')]).toEqual([
      'FILE\n',
      ['a', 'b'],
      'old',
      'old',
    ]);
  });

  it.each([
    [1, 'old'],
    [2, 'new'],
    [3, 'new'],
  ])('a kill at rename %i of a folder leaves every file %s', async (nth, expected) => {
    const folder = folderWith({ card: 'old', weights: 'old', notes: 'mine' });
    const before = `
      import promises from 'node:fs/promises';
      import { syncBuiltinESMExports } from 'node:module';
      const { rename } = promises;
      let count = 0;
      promises.rename = (...paths) => ++count === ${nth} ? process.kill(process.pid, 'SIGKILL') : rename(...paths);
      syncBuiltinESMExports()`;
    const { signal } = run(
      `await atomic.writeFolderAtomic('.', { card: 'new', weights: 'new' })`,
      folder,
      { before },
    );
    expect(signal).toBe('SIGKILL');
    await settleFolder(folder);
    expect(['card', 'weights', 'notes'].map((name) => read(folder, name))).toEqual([
      expected,
      expected,
      'mine',
    ]);
  });
});
