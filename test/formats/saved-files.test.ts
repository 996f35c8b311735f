import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { parseDocuments, readAll } from '../../src/formats/read.js';
import { formatDocument } from '../../src/formats/write.js';
import { scratch } from '../support/environment.js';
import { CONLL2012, CONLLU, content, E2E, JSONL, SEMEVAL, spans } from './samples.js';

type Save = (text: string) => string | Buffer;

const ENCODINGS: Record<string, Save> = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'CR alone': (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  'UTF-16LE': (text) => iconv.encode(text, 'utf-16le', { addBOM: true }),
  'UTF-16BE': (text) => iconv.encode(text, 'utf-16be', { addBOM: true }),
  'UTF-16 with no mark': (text) => iconv.encode(text, 'utf-16le'),
  'Windows-1252': (text) => iconv.encode(text, 'windows-1252'),
  gzip: (text) => gzipSync(text),
  'no final newline': (text) => text.trimEnd(),
  'extra blank lines': (text) => `\n\n${text.replaceAll('\n', '\n\n')}`,
  'a comment first': (text) => `# exported on Monday\n${text}`,
};

const quoted = (cell: string) => `"${cell.replaceAll('"', '""')}"`;
const spreadsheet = (separator: string, needsQuotes: RegExp) => (text: string) =>
  text.replace(/^.*$/gm, (line) =>
    Array.from({ length: 20 }, (_, i) => line.split('\t')[i] ?? '')
      .map((cell) => (needsQuotes.test(cell) ? quoted(cell) : cell))
      .join(separator),
  );

const LAYOUTS: Record<string, Save> = {
  'decomposed accents': (text) =>
    text.replace(/^[^#\n].*/gm, (row) => row.normalize('NFD')).replace(/Zoe\u0308(?=\t\*)/g, 'Zoë'),
  'spaces for tabs': (text) => text.replaceAll('\t', '   '),
  'spaces beside tabs': (text) => text.replaceAll('\t', ' \t '),
  'trailing tabs': (text) => text.replaceAll('\n', '\t\t\n'),
  'no blank lines': (text) => text.replaceAll('\n\n', '\n'),
  'a title': (text) => `My corpus, 2nd edition\n\n${text}`,
  'one id for all documents': (text) => text.replaceAll('second', 'first').replace('001', '000'),
  "a spreadsheet's quoting": spreadsheet('\t', /[",]/),
  'every cell quoted': spreadsheet('\t', /./),
  commas: spreadsheet(',', /[",]/),
  semicolons: spreadsheet(';', /[";]/),
};

const path = join(scratch(), 'saved');
function readSaved(data: string | Buffer, options = {}) {
  writeFileSync(path, data);
  return readAll(path, options);
}

describe.each(Object.entries({ SEMEVAL, CONLLU, CONLL2012, E2E, JSONL }))('%s', (name, text) => {
  const clean = parseDocuments(text);
  const isJson = name === 'E2E' || name === 'JSONL';

  it.each(Object.entries({ ...ENCODINGS, ...(isJson ? {} : LAYOUTS) }))(
    'saved with %s',
    async (_, save) => {
      const documents = await readSaved(save(text));
      expect(documents.map(content)).toEqual(clean.map(content));
      expect(documents.map((d) => d.format)).toEqual(clean.map((d) => d.format));
      if (name === 'JSONL')
        return expect(documents.map((d) => d.text)).toEqual(clean.map((d) => d.text));
      const entities = [{ id: '1', mentions: [{ first: 0, last: 0 }] }];
      const written = documents.map((d) => formatDocument({ ...d, entities }, d.format)).join('');
      expect(parseDocuments(written).map(spans)).toEqual(clean.map(() => [[[0, 0]]]));
    },
  );

  it.skipIf(isJson)('saved with no document markers', async () => {
    const first = formatDocument(clean[0], clean[0].format).replace(
      /^#(begin|end| newdoc).*\n/gm,
      '',
    );
    expect((await readSaved(first)).map(content)).toEqual([content(clean[0])]);
  });
});

describe('decoding', () => {
  it('reads the quotation marks of Windows-1252, and says what it assumed', async () => {
    const warnings = [];
    const [{ text }] = await readSaved(Buffer.from('a\n\x93caf\xe9\x94 caf\xe9', 'latin1'), {
      onWarning: (w) => warnings.push(w),
    });
    expect(text).toBe('a\n“café” café');
    expect(warnings).toMatchObject([{ code: 'encoding', line: 2 }]);
  });

  it('keeps characters whole across blocks, and reads text that is cut off inside one', async () => {
    const text = `a${'🙂é'.repeat(30_000)}`;
    expect((await readSaved(Buffer.from(text).subarray(0, -1)))[0].text).toBe(
      `${text.slice(0, -1)}\ufffd`,
    );
  });
});
