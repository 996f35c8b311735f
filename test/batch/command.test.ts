import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BUNDLED_SAMPLES } from '../../src/base/paths.js';
import { CLI, coref, scratch } from '../support/environment.js';

const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

describe('a batch on the samples', () => {
  const cwd = scratch();
  const args = 'batch --lang german,it --setting closed-gold --jobs 1 --portability'.split(' ');
  const folderOf = (code: string) => join(cwd, 'coref-results', code, 'closed-gold', 'seed-1');

  it('resumes after a kill, keeping the finished cell', async () => {
    const child = spawn(process.execPath, [CLI, ...args], {
      cwd,
      env: { ...process.env, COREF_DATA: '' },
    });
    let progress = '';
    child.stderr.on('data', (piece) => {
      progress += piece;
      if (/\[1\/4\] \S+ started/.test(progress)) child.kill('SIGKILL');
    });
    expect(await once(child, 'exit')).toEqual([null, 'SIGKILL']);
    expect(progress).toContain('only a demonstration');

    const { status, stderr } = coref(args, { cwd });
    expect(status).toBe(0);
    expect(stderr.match(/skipped/g)).toHaveLength(1);
    const report = readJson(cwd, 'coref-results', 'report.json');
    expect(report).toMatchObject({
      data: null,
      failures: [],
      cells: [{ language: 'de' }, { language: 'it' }],
    });
    expect(report.portability).toHaveLength(2);
  });

  it('stores the figures that coref score gives for its response', () => {
    const files = [join(BUNDLED_SAMPLES, 'de.test.txt'), join(folderOf('de'), 'response.txt')];
    const { stdout } = coref(['score', ...files, '--json', '--scorer', 'semeval']);
    expect(readJson(folderOf('de'), 'result.json').test.semeval.system).toEqual(JSON.parse(stdout));
  });

  it('redoes only a cell whose model is damaged, to the same bytes', () => {
    const ranker = join(folderOf('it'), 'model', 'ranker.onnx');
    const bytes = readFileSync(ranker);
    truncateSync(ranker, 100);
    const { stderr } = coref(args, { cwd });
    expect(stderr.match(/\S+(?=: started)/g)).toEqual(['it/closed-gold/seed-1']);
    expect(readFileSync(ranker).equals(bytes)).toBe(true);
  });
});

it('reports a bad file and a missing language, and finishes the other cell from a base without them', () => {
  const cwd = scratch();
  const data = join(cwd, 'data');
  mkdirSync(data);
  for (const name of ['de.train', 'de.test', 'it.test'])
    copyFileSync(join(BUNDLED_SAMPLES, `${name}.txt`), join(data, `${name}.txt`));
  writeFileSync(join(data, 'it.train.txt'), '#begin document a\n1\tRoma\t(1\n\n#end document a\n');

  const { status, stderr } = coref(
    'batch --lang de it nl --setting open-gold --out out'.split(' '),
    { cwd },
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/error: it\/open-gold\/seed-1: \S+it.train.txt:2: unbalanced/);
  expect(stderr).toContain('error: nl: data has no nl.train.txt');
  expect(stderr).toContain('the base is trained without it');
  expect(readJson(cwd, 'out', 'report.json')).toMatchObject({
    cells: [{ language: 'de', setting: 'open-gold' }],
    failures: [{ job: 'nl' }, { job: 'it/open-gold/seed-1' }],
  });
  expect(readJson(cwd, 'out/de/open-gold/seed-1/model/card.json').outside.transfer).toBe(true);
  expect(existsSync(join(cwd, 'out', 'it'))).toBe(false);
});

it.each([
  ['--seeds 0', '--seeds must be'],
  ['--setting gold', 'unknown setting "gold"'],
  ['--setting closed-gold --base none', 'need an open setting'],
])('refuses %s', (flags, message) => {
  expect(coref(['batch', ...flags.split(' ')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
