import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { parseDocuments } from '../../src/formats/read.js';
import { SEMEVAL, spans } from '../formats/samples.js';
import { coref, scratch } from '../support/environment.js';

describe('coref convert', () => {
  it('converts gzipped standard input, and says what is lost', () => {
    const { stdout, stderr, status } = coref(['convert', '-', '--to', 'conllu'], {
      input: gzipSync(SEMEVAL),
    });
    expect(parseDocuments(stdout).map(spans)).toEqual(parseDocuments(SEMEVAL).map(spans));
    expect([status, stderr]).toEqual([
      0,
      'warning: stdin: the conllu output leaves out: gold columns\n',
    ]);
  });

  it('keeps unmarked files of a folder apart', () => {
    const cwd = scratch();
    for (const name of ['a', 'b']) writeFileSync(join(cwd, `${name}.tsv`), '1\tHi\t(1)\n');
    const { stdout } = coref(['convert', '.', '--to', 'semeval'], { cwd });
    expect(parseDocuments(stdout).map((d) => [d.id, spans(d)])).toEqual([
      ['a', [[[0, 0]]]],
      ['b', [[[0, 0]]]],
    ]);
  });

  it('leaves an earlier output whole when the input is bad', () => {
    const cwd = scratch();
    writeFileSync(join(cwd, 'out'), 'old');
    const { status, stderr } = coref(['convert', '--to', 'semeval', '-o', 'out'], {
      cwd,
      input: SEMEVAL.replace('(7)', '(7'),
    });
    expect([status, readdirSync(cwd), readFileSync(join(cwd, 'out'), 'utf8')]).toEqual([
      1,
      ['out'],
      'old',
    ]);
    expect(stderr).toMatch(/^error: stdin:16: unbalanced brackets[^\n]*\n$/);
  });
});
