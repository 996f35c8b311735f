import { describe, expect, it } from 'vitest';
import { tokensOf } from '../../src/document/document.js';
import { parseDocuments } from '../../src/formats/read.js';
import { formatAnnotated, formatDocument } from '../../src/formats/write.js';
import { forms, SEMEVAL, spans, tabbed } from './samples.js';

const marked = (rows: string) => tabbed(`#begin document d\n${rows}\n\n#end document d\n`);
const read = (rows: string, options = {}) => parseDocuments(marked(rows), options)[0];
const lastColumn = (...cells: string[]) => cells.map((cell, i) => `${i + 1} ${cell}`).join('\n');
const BARE = '_ '.repeat(14).trim();
const ONE_MENTION = [{ id: '9', mentions: [{ first: 0, last: 1 }] }];

describe('reading', () => {
  it('reads both sides of every layer, dropped subjects and entities', () => {
    const [first, second] = parseDocuments(SEMEVAL);
    expect([first.id, first.line, second.id, second.line]).toEqual(['first', 1, 'second', 14]);
    const tokens = tokensOf(first);
    const shared = { lemma: 'inés', tag: 'n', head: 2, relation: 'suj' };
    expect(tokens[0]).toEqual({
      form: 'Inés',
      gold: { ...shared, features: 'gen=f|num=s', namedEntity: '(person)' },
      predicted: { ...shared, features: 'gen=f' },
    });
    expect(tokens.flatMap((token, i) => (token.empty ? i : []))).toEqual([4]);
    expect(spans(first)).toEqual([
      [
        [0, 0],
        [2, 2],
        [4, 4],
      ],
      [[2, 3]],
    ]);
  });

  it.each([
    ['no bar', ['(1', '1)(2', '2)'], [[[0, 1]], [[1, 2]]]],
    [
      'an entity that opens twice',
      ['(1|(1', '1)', '1)'],
      [
        [
          [0, 1],
          [0, 2],
        ],
      ],
    ],
    [
      'the same with no bar',
      ['(1(1', '1)', '1)'],
      [
        [
          [0, 1],
          [0, 2],
        ],
      ],
    ],
    [
      'a stray bar',
      ['(3)|', '-', '|(3)'],
      [
        [
          [0, 0],
          [2, 2],
        ],
      ],
    ],
    ['brackets after a blank', ['_(1', '_1)|(2)'], [[[0, 1]], [[1, 1]]]],
    ['bare numbers inside', ['(1', '1', '1)', '_', '_'], [[[0, 2]]]],
    ['entities by first appearance', ['(9', '(2)', '9)'], [[[0, 2]], [[1, 1]]]],
  ])('reads a two-column answer with %s', (_, cells, expected) => {
    expect(spans(read(lastColumn(...cells)))).toEqual(expected);
  });

  it('keeps a repeated span in the first entity, and says where the other was', () => {
    const warnings = [];
    const document = read(lastColumn('(1)', '(2)|(1)'), { onWarning: (w) => warnings.push(w) });
    expect(spans(document)).toEqual([
      [
        [0, 0],
        [1, 1],
      ],
    ]);
    expect(warnings).toMatchObject([{ code: 'repeated-span', line: 3 }]);
  });

  it('reads Dutch hyphens and unbracketed names', () => {
    const row = (n, form, name) => `${n} ${form} - ${form} - N - - - ${n} - X - ${name} - - -`;
    const rows = [
      row(1, 'Jan', 'PER'),
      row(2, 'de', 'PER'),
      row(3, 'Wit', 'PER'),
      row(4, 'Gent', 'LOC'),
      row(5, '-', '-'),
    ];
    const tokens = tokensOf(read(rows.join('\n')));
    expect(tokens.map((t) => t.predicted.namedEntity)).toEqual([
      '(PER',
      undefined,
      'PER)',
      '(LOC)',
      undefined,
    ]);
    expect(tokens.filter((t) => t.gold)).toEqual([]);
    expect(tokens[4].predicted.lemma).toBe('-');
  });

  it('divides role columns between the sides by their predicates', () => {
    const blank = '_ '.repeat(12).trim();
    const rows = `1 a ${blank} v.1 v.2 _ arg0 _ (1)\n2 b ${blank} _ v.3 arg1 _ argM _`;
    const tokens = tokensOf(read(rows));
    expect(tokens.map((t) => t.gold.roles)).toEqual([['_'], ['arg1']]);
    expect(tokens.map((t) => t.predicted.roles)).toEqual([
      ['arg0', '_'],
      ['_', 'argM'],
    ]);
  });

  it('leaves the last column unread on request', () => {
    expect(read(lastColumn('(1', '_'), { entities: false }).entities).toEqual([]);
  });

  it('does not take a tagged underscore for a dropped subject', () => {
    expect(tokensOf(read('1 _ _ _ _ NFP _ _ _ 0 _ punct _ _ _ _ _'))[0].empty).toBeUndefined();
  });
});

describe('writing', () => {
  it('gives back what it read, also from a plain document', () => {
    const documents = parseDocuments(SEMEVAL);
    expect(documents.map((d) => formatDocument(d, 'semeval')).join('')).toBe(SEMEVAL);
    const plain = documents.map(({ id, sentences, entities }) => ({ id, sentences, entities }));
    expect(plain.map((d) => formatDocument(d, 'semeval')).join('')).toBe(SEMEVAL);
  });

  it.each([
    ['an empty last column', `1 a ${BARE} \n2 b ${BARE} `, `1 a ${BARE} (9\n2 b ${BARE} 9)`],
    ['no last column', `1 a ${BARE}\n2 b ${BARE}`, `1 a ${BARE} (9\n2 b ${BARE} 9)`],
    [
      'roles and an empty last column',
      `1 a ${BARE} A0 _ \n2 b ${BARE} _ _ `,
      `1 a ${BARE} A0 _ (9\n2 b ${BARE} _ _ 9)`,
    ],
    ['words only', '1 a\n2 b\n3 (', '1 a (9\n2 b 9)\n3 ( _'],
    ['unnumbered words', 'a\nb', 'a (9\nb 9)'],
    ['hyphens and a comment', '1 a -\n# note\n2 b -\n3 c (1)', '1 a (9\n# note\n2 b 9)\n3 c -'],
  ])('changes only the coreference of a file with %s', (_, before, after) => {
    const document = read(before);
    expect(forms(document).slice(0, 2)).toEqual(['a', 'b']);
    expect(formatDocument({ ...document, entities: ONE_MENTION }, 'semeval')).toBe(marked(after));
  });

  it('drops what brackets cannot say, with a warning', () => {
    const warnings = [];
    const mentions = [
      { first: 0, last: 1 },
      { first: 1, last: 2 },
      { first: 0, last: 1 },
    ];
    const document = { ...read(lastColumn('_', '_', '_')), entities: [{ id: 'x', mentions }] };
    const text = formatDocument(document, 'semeval', {
      onWarning: (w) => warnings.push(w.message),
    });
    expect(text).toBe(marked(lastColumn('(1', '1)', '_')));
    expect(warnings).toEqual([expect.stringMatching(/repeated spans; mentions that cross/)]);
  });

  it('refuses a mention outside the document', () => {
    const document = { ...read('1 a'), entities: ONE_MENTION };
    expect(() => formatDocument(document, 'semeval')).toThrow(/outside document d/);
  });

  it.each([
    ['1 a (1)', '1 a _ L _ T _ _ _ 0 _ root _ _ _ _ (1)'],
    ['1 a', '1 a _ L _ T _ _ _ 0 _ root _ _ _ _ _'],
    ['1 a g x - x - x 0 0 g x - PER p q A0 A1 (1)', '1 a g L - T - _ 0 0 g root - _ p q A0 A1 (1)'],
  ])('fills the predicted columns of %s', (before, after) => {
    const document = read(before);
    document.sentences[0].tokens[0].predicted = { lemma: 'L', tag: 'T', head: 0, relation: 'root' };
    expect(formatAnnotated(document)).toBe(marked(after));
  });
});
