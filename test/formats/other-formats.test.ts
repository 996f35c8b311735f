import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { tokensOf } from '../../src/document/document.js';
import { detectFormat } from '../../src/formats/detect.js';
import {
  expandInputs,
  parseChunk,
  parseDocuments,
  readAll,
  readChunks,
} from '../../src/formats/read.js';
import { formatDocument } from '../../src/formats/write.js';
import { scratch } from '../support/environment.js';
import { CONLL2012, CONLLU, E2E, forms, JSONL, SEMEVAL, spans } from './samples.js';

describe('CoNLL-2012', () => {
  const documents = parseDocuments(CONLL2012);

  it('reads parts, speakers, tags and names', () => {
    const [first] = documents;
    expect(documents.map((d) => d.id)).toEqual(['tv/show', 'tv/show_1']);
    expect(first.sentences.map((s) => s.speaker)).toEqual(['Host', 'Zoë']);
    expect(forms(first).slice(0, 4)).toEqual(['Zoë', 'Park', 'waved', '.']);
    expect(
      tokensOf(first)
        .slice(0, 3)
        .map((t) => t.predicted),
    ).toEqual([
      { tag: 'NNP', namedEntity: '(PERSON' },
      { tag: 'NNP', namedEntity: 'PERSON)' },
      { tag: 'VBD', lemma: 'wave' },
    ]);
    expect(spans(first)).toEqual([
      [
        [0, 1],
        [4, 4],
      ],
    ]);
  });

  it('gives back what it read', () => {
    expect(documents.map((d) => formatDocument(d, 'conll2012')).join('')).toBe(CONLL2012);
  });

  it('reads ids that are strings', () => {
    const [document] = parseDocuments(
      '#begin document (a); part 0\na\t0\t0\tx\t(PERab| (ORG1)\na\t0\t1\ty\tPERab)\n#end document',
    );
    expect(document.entities.map((e) => e.id)).toEqual(['ORG1', 'PERab']);
  });
});

describe('JSON', () => {
  it('reads e2e records, and keeps their other fields', () => {
    const [document] = parseDocuments(E2E);
    expect([document.id, spans(document)]).toEqual([
      'nw/a_0',
      [
        [
          [0, 1],
          [3, 3],
        ],
      ],
    ]);
    expect(document.sentences.map((s) => s.speaker)).toEqual([undefined, 'Zoë']);
    expect(formatDocument({ ...document, entities: [] }, 'e2e')).toBe(
      E2E.replace('[[[0,1],[3,3]]]', '[]'),
    );
  });

  it("prefers a system's clusters to the gold ones beside them", () => {
    const [document] = parseDocuments(
      E2E.replace('"genre":"nw"', '"predicted_clusters":[[[2,2]]]'),
    );
    expect(spans(document)).toEqual([[[2, 2]]]);
  });

  const records = JSONL.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  it.each([
    ['lines', JSONL],
    ['an indented array', JSON.stringify(records, null, 2)],
    ['indented objects', records.map((r) => JSON.stringify(r, null, 2)).join('\n')],
    ['a Markdown fence', `\`\`\`json\n// texts\n${JSONL}\`\`\`\n`],
  ])('reads texts from %s', (_, text) => {
    const documents = parseDocuments(text);
    expect(documents.map((d) => d.text)).toEqual(['Zoë waved.\nShe left.', 'Bye']);
    expect(documents[0].id).toBe('a');
  });
});

describe('plain text', () => {
  it('is kept exactly as decoded', async () => {
    const path = join(scratch(), 'story.txt');
    const text = '  Cafe\u0301 🙂\r\n\r\nHe  left';
    writeFileSync(path, `\ufeff${text}`);
    expect(await readAll(path)).toMatchObject([
      { id: 'story', text, sentences: [], format: 'text' },
    ]);
  });

  it('cannot be written as columns until it is annotated', () => {
    expect(() => formatDocument(parseDocuments('He left.')[0], 'conllu')).toThrow(/coref annotate/);
  });
});

describe('detection', () => {
  const unmarked = (text: string) => text.replace(/^#.*\n/gm, '');
  it.each([
    ['semeval', unmarked(SEMEVAL)],
    ['semeval', '1\tHe\n2\tleft\n\n1\tBye\n'],
    ['conllu', unmarked(CONLLU)],
    ['conll2012', unmarked(CONLL2012)],
    ['text', '# A heading\n\nHe left. She stayed.'],
    ['text', '1 Buy milk today\n2 Call her\n3 Rest a while\n'],
    ['text', '1\tIn the morning he left.\n2\tShe stayed at home.\n'],
    ['text', '{He said so} and left.'],
    ['text', '1,000 people came.\n2,000 left.\n'],
    ['text', '1984 was\n'],
    ['text', 'Write "#begin document" at the top.'],
    ['text', ''],
  ])('finds %s in case %#', (format, text) => {
    expect(detectFormat(text)).toBe(format);
  });
});

describe('conversion', () => {
  it('says what it leaves out', () => {
    const warnings = [];
    const text = formatDocument(parseDocuments(CONLLU)[0], 'semeval', {
      onWarning: (w) => warnings.push(w.message),
    });
    expect(spans(parseDocuments(text)[0])).toEqual([
      [[0, 0]],
      [
        [3, 4],
        [10, 11],
      ],
    ]);
    expect(warnings).toEqual([expect.stringMatching(/speakers.*multiword tokens.*discontinuous/)]);
  });

  it('says nothing when nothing is lost', () => {
    const [document] = parseDocuments(E2E.replace(',"genre":"nw"', ''));
    formatDocument(document, 'conll2012', { onWarning: (w) => expect.fail(w.message) });
    expect(spans(parseDocuments(formatDocument(document, 'conll2012'))[0])).toEqual(
      spans(document),
    );
  });
});

describe('files', () => {
  it('streams chunks that survive JSON, with their line numbers, across block boundaries', async () => {
    const path = join(scratch(), 'long.txt');
    writeFileSync(path, SEMEVAL.repeat(400).replaceAll('\n', '\r\n'));
    const documents = [];
    for await (const chunk of readChunks(path))
      documents.push(...parseChunk(JSON.parse(JSON.stringify(chunk))));
    expect(documents.at(-1)).toMatchObject({ id: 'second', file: path, line: 399 * 18 + 14 });
    expect(documents.map((d) => formatDocument(d, 'semeval')).join('')).toBe(SEMEVAL.repeat(400));
  });

  it('expands folders in order, without their clutter', async () => {
    const folder = scratch();
    mkdirSync(join(folder, 'b'));
    for (const name of ['c.txt', 'b/z.txt', 'a.txt', '.DS_Store', 'a.txt~'])
      writeFileSync(join(folder, name), '');
    const files = await expandInputs([folder]);
    expect(files.map((file) => relative(folder, file))).toEqual([
      'a.txt',
      join('b', 'z.txt'),
      'c.txt',
    ]);
    await expect(expandInputs([join(folder, 'none')])).rejects.toThrow(
      /none: cannot read: no such file/,
    );
    await expect(expandInputs([scratch()])).rejects.toThrow(/has no files/);
  });
});
