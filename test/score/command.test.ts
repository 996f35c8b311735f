import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { coref, scratch } from '../support/environment.js';

const cwd = scratch();
const WORDS = ['Ada', 'said', 'that', 'she', 'knew', 'Bo'];

function columns(documents: Record<string, string>) {
  const rows = (cells: string) =>
    cells.split(' ').map((cell, i) => `${i + 1}\t${WORDS[i]}\t${cell}\n`);
  return Object.entries(documents)
    .map(([id, cells]) => `#begin document ${id}\n${rows(cells).join('')}\n#end document ${id}\n`)
    .join('');
}

const RIGHT = '(1) _ _ (1) _ (2)';
const FILES = {
  'key.txt': columns({ a: RIGHT, b: RIGHT }),
  'half.txt': columns({ a: RIGHT, b: '(1) _ _ (2) _ (3)' }),
  'stray.txt': columns({ a: RIGHT, c: RIGHT }),
  'short.txt': columns({ a: RIGHT, b: '(1) _ _ (1)' }),
  'prose.txt': 'Ada said that she knew Bo.\n',
  'empty.txt': '',
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
const score = (line: string, input?: string) =>
  coref(['score', ...line.split(' ')], { cwd, input });

it('prints a table that names its scorer', () => {
  const { stdout, stderr } = score('key.txt half.txt --scorer semeval --no-singletons');
  expect(stdout).toContain('Scorer semeval (v1.04), singletons left out');
  expect(stdout).toMatch(/MUC +50\.00 +100\.00 +66\.67/);
  expect(stderr).toBe('');
});

it('gives one JSON object, unrounded, with warnings on stderr and a response from stdin', () => {
  const { stdout, stderr } = score('key.txt - --json', FILES['stray.txt']);
  const scores = JSON.parse(stdout);
  expect(Object.keys(scores).join()).toBe('mentions,muc,bcub,ceafm,ceafe,blanc,lea,conll,scorer');
  expect(scores.muc).toEqual({ recall: 50, precision: 100, f1: expect.closeTo(200 / 3, 10) });
  expect(stderr).toMatch(/document b is not in the response[^]*document c is not in the key/);
});

it('adds documents, baselines and errors when asked', () => {
  const { stdout } = score('key.txt half.txt --json --per-document --baselines --errors --lang en');
  expect(JSON.parse(stdout)).toMatchObject({
    documents: [
      { id: 'a', conll: 100 },
      { id: 'b', muc: { f1: 0 } },
    ],
    baselines: {
      singletons: { muc: { f1: 0 } },
      allInOne: { muc: { recall: 100, precision: 50 } },
    },
    errors: [{ kind: 'missedLink', type: 'pronoun', count: 1, outOf: 2 }],
  });
});

it('writes a page with the scores and the words', () => {
  expect(score('key.txt half.txt --html').stdout).toMatch(
    /^<!doctype html>[^]*66\.67[^]*Ada[^]*<\/html>/i,
  );
});

it('compares several responses', () => {
  const { stdout, stderr } = score('key.txt half.txt key.txt --json');
  const { responses, pairs } = JSON.parse(stdout);
  expect(responses[0]).toMatchObject({
    file: 'half.txt',
    intervals: { muc: { low: 0, high: 100 } },
  });
  expect(pairs[0].differences.muc).toMatchObject({ difference: expect.closeTo(100 / 3), p: 1 });
  expect(stderr).toContain('fewer than 10 documents');
});

it.each([
  ['key.txt short.txt', 1, 'short.txt:11: document b, sentence 1: token counts differ'],
  ['key.txt prose.txt', 1, 'prose.txt: this looks like text'],
  ['empty.txt key.txt', 1, 'empty.txt: the file has no documents'],
  ['key.txt half.txt --match head', 2, 'corefud scorer only'],
  ['key.txt - -', 2, 'standard input'],
])('refuses %s', (line, status, message) => {
  expect(score(line)).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
