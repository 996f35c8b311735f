import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { parseDocuments, readAll } from '../../src/formats/read.js';
import { scratch } from '../support/environment.js';
import { CONLL2012, CONLLU, E2E, SEMEVAL } from './samples.js';

const file = join(scratch(), 'bad');
function read(data: string | Buffer, options = {}) {
  writeFileSync(file, data);
  return readAll(file, options);
}

describe('faults give file, line and cause', () => {
  it.each([
    [SEMEVAL.replace('\t2)', '\t_'), 4, /entity "2" opens here but is never closed/],
    [SEMEVAL.replace('(2|', ''), 5, /entity "2" closes here but was never opened/],
    [SEMEVAL.replace('(7)', 'seven'), 16, /"seven" is not coreference notation/],
    [SEMEVAL.replace('abrir\tabrir\t', ''), 3, /too short: 15 columns, expected 17/],
    [SEMEVAL.replace('abrir\t', 'abrir\tx\t'), 3, /too long: 18 columns, expected 17/],
    [SEMEVAL.replace('4\t4\tspec', '4\tx\tspec'), 4, /head "x" in column 10/],
    [SEMEVAL.replace('1\tInés', '#N/A\tInés'), 2, /"#N\/A" in column 1 is not a token number/],
    [SEMEVAL.replace('#begin document second\n', ''), 14, /"#begin document" missing/],
    [SEMEVAL.slice(0, -60), 16, /too short/],
    [CONLLU.replace('Entity=e2)|', ''), 10, /never closed/],
    [CONLLU.replace('Entity=(e2[2/2]-place-2)', '_'), 21, /lacks its last part/],
    [CONLLU.replace('vmip\t', ''), 7, /too short: 9 columns, expected 10/],
    [CONLLU.replace('5\t,', '6\t,'), 12, /expected word 5/],
    [CONLLU.replace(/^(\d)\t/gm, '$1.0\t'), 7, /"1.0" in the first column/],
    ['#begin document d\n1.0\tHe\n2.0\tleft\n', 2, /"1.0" in column 1/],
    [CONLL2012.replace('VBD\t', ''), 4, /too short/],
    [
      E2E + E2E.replace('[3,3]', '[3,9]'),
      2,
      /"\[3,9\]" is not a \[first, last\] span of the 5 tokens/,
    ],
    [E2E + E2E.slice(0, 30), 2, /not valid JSON/],
    [E2E.replace('"genre"', '"subtoken_map"'), 1, /word pieces/],
    ['{"id": 1, "body": "Hi"}', 1, /needs a "text" string/],
    [Buffer.from('89504e470d0a1a0a0000000d', 'hex'), 3, /binary data/],
    [gzipSync(SEMEVAL).subarray(0, 100), 1, /gzip data is cut off/],
  ])('case %#: line %s', async (data, line, reason) => {
    await expect(read(data)).rejects.toMatchObject({
      code: 'BAD_INPUT',
      file,
      line,
      reason: expect.stringMatching(reason),
    });
  });

  it('names a file that cannot be read', async () => {
    await expect(readAll(`${file}.none`)).rejects.toThrow(/bad\.none: cannot read: no such file/);
    await expect(readAll(scratch())).rejects.toThrow(/it is a folder/);
  });

  it('reports every fault of a document and goes on to the next', () => {
    const lines = [];
    const text = SEMEVAL.replace('\t2)', '\t3)').replace('0\t0\tsentence', 'x\t0\tsentence');
    const documents = parseDocuments(text, { onError: (error) => lines.push(error.line) });
    expect([lines, documents.map((d) => d.id)]).toEqual([[3, 4, 5], ['second']]);
  });

  it('warns of a file that ends without its marker', () => {
    const codes = [];
    parseDocuments(SEMEVAL.replace('#end document second\n', ''), {
      onWarning: (w) => codes.push(w.code),
    });
    expect(codes).toEqual(['no-end-marker']);
  });
});

describe('limits', () => {
  const BEGIN = '#begin document d\n1\tword\t_\n';
  /** Gzip members can be joined, so a bomb is cheap to make. */
  const bomb = (start: string, filler: string) =>
    Buffer.concat([
      gzipSync(start),
      ...Array(2000).fill(gzipSync(filler.repeat(2 ** 20 / filler.length))),
    ]);

  it.each([
    ['characters in a line', () => bomb(BEGIN, 'a')],
    ['characters in a document', () => bomb(BEGIN, `#${'a'.repeat(1022)}\n`)],
    ['tokens in a document', () => BEGIN + '1\ta\t_\n\n'.repeat(1_000_000)],
    ['comment lines', () => BEGIN + '#\n'.repeat(1_000_000)],
    ['characters in a text', () => bomb('Once', ' he ')],
    ['a JSON record', () => bomb('{"text": "', 'a')],
    ['tokens in a sentence', () => BEGIN + '2\ta\t_\n'.repeat(100_000)],
    ['columns in a row', () => `${BEGIN}2${'\t_'.repeat(1000)}`],
    ['mentions open at once', () => `${BEGIN}2\ta\t${'(1'.repeat(201)}`],
  ])('refuses too many %s', async (what, data) => {
    await expect(read(data())).rejects.toMatchObject({
      code: 'LIMIT',
      file,
      reason: expect.stringContaining(what),
    });
  });

  it('refuses JSON that is nested too deep to write back', async () => {
    await expect(read(`{"text":"","x":${'['.repeat(9999)}${']'.repeat(9999)}}`)).rejects.toThrow(
      /nested/,
    );
  });
});
