import { describe, expect, it } from 'vitest';
import { tokensOf } from '../../src/document/document.js';
import { viewOf } from '../../src/document/setting.js';
import { parseDocuments } from '../../src/formats/read.js';
import { formatAnnotated, formatDocument } from '../../src/formats/write.js';
import { CONLLU, spans, tabbed } from './samples.js';

const [first, second] = parseDocuments(CONLLU);
const tokens = tokensOf(first);
const withoutEntities = (text: string) =>
  text.replace(/Entity=[^|\n]*\|/g, '').replace(/Entity=.*/g, '_');

describe('reading', () => {
  it('reads empty nodes, heads, speakers and discontinuous mentions', () => {
    expect(tokens[0]).toMatchObject({
      empty: true,
      deps: '1:nsubj',
      predicted: { head: 2, relation: 'nsubj' },
    });
    expect(tokens[4].predicted).toMatchObject({ tag: 'NOUN', fineTag: 'nc', head: 2 });
    expect(first.sentences.map((s) => s.speaker)).toEqual(['Inés', undefined]);
    expect(first.entities[1].mentions).toEqual([
      { first: 3, last: 4, head: 4 },
      {
        first: 10,
        last: 13,
        head: 11,
        parts: [
          { first: 10, last: 11 },
          { first: 13, last: 13 },
        ],
      },
    ]);
    expect(tokensOf(second).map((t) => t.predicted.namedEntity)).toEqual(['(LOC', 'LOC)']);
  });

  it('rebuilds the text, with offsets', () => {
    expect(first.text).toBe('Vengo del café, "sí". Un bar era pequeño');
    const written = tokens.slice(0, 6).map(({ start, end }) => first.text.slice(start, end));
    expect(written).toEqual(['', 'Vengo', 'del', 'del', 'café', ',']);
    expect(tokens[2].multiword).toEqual({ form: 'del', words: 2 });
  });

  it('has no text when the file says nothing of spacing', () => {
    const [document] = parseDocuments(tabbed('1 a a X _ _ 0 root _ _\n2 b b X _ _ 1 dep _ _\n'));
    expect([document.format, document.text]).toEqual(['conllu', undefined]);
  });

  it('shows its annotation to gold and regular settings alike', () => {
    expect(viewOf(first, 'closed-gold').sentences).toEqual(
      viewOf(first, 'closed-regular').sentences,
    );
    expect(viewOf(first, 'closed-regular').sentences[0].tokens[1].tag).toBe('VERB');
  });

  it('follows a declaration made in an earlier document, and takes missing heads from the tree', () => {
    const rows = '1 a _ _ _ _ 2 det _ Entity=(1-thing-1\n2 b _ _ _ _ 0 root _ Entity=1)\n\n';
    const documents = parseDocuments(
      tabbed(`# newdoc\n# global.Entity = GRP-etype-rank\n${rows}# newdoc\n${rows}`),
    );
    expect(documents.map((d) => d.entities[0].mentions[0].head)).toEqual([1, 1]);
  });
});

describe('writing', () => {
  it('gives back every byte when the entities are as they were', () => {
    expect(formatDocument(first, 'conllu') + formatDocument(second, 'conllu')).toBe(CONLLU);
  });

  it('changes only Entity when they are not', () => {
    const entities = [
      {
        id: 'x',
        mentions: [
          { first: 3, last: 7 },
          { first: 4, last: 4 },
        ],
      },
    ];
    const text = formatDocument({ ...first, entities }, 'conllu');
    expect(text).toContain('Entity=(first.e1--1)|SpaceAfter=No');
    expect(withoutEntities(text)).toBe(withoutEntities(formatDocument(first, 'conllu')));
    expect(parseDocuments(text)[0].entities[0].mentions).toEqual([
      { first: 4, last: 4, head: 4 },
      { first: 3, last: 7, head: 4 },
    ]);
  });

  it('removes links to entities that are gone, and says so', () => {
    const [document] = parseDocuments(CONLLU.replace('Gloss=pub', 'Bridge=e1<e2'));
    const warnings = [];
    const text = formatDocument({ ...document, entities: [] }, 'conllu', {
      onWarning: (w) => warnings.push(w.message),
    });
    expect(text).not.toContain('Bridge');
    expect(warnings).toEqual([expect.stringContaining('Bridge')]);
  });

  it('writes annotated text, with a dropped subject as an empty node before its verb', () => {
    const text = ' Ana\u00a0 llegó.\r\n\r\nDámelo';
    const word = (form, start, end, head) => ({
      form,
      start,
      end,
      predicted: { tag: 'X', head, relation: 'dep' },
    });
    const sentences = [
      { tokens: [word('Ana', 1, 4, 2), word('llegó', 6, 11, 0), word('.', 11, 12, 2)] },
      { tokens: [word('Da', 16, 22, 0), word('me', 16, 22, 1), word('lo', 16, 22, 1)] },
    ];
    const mentions = [
      { first: 0, last: 0 },
      { first: 3, last: 3, type: 'zero' as const },
    ];
    const output = formatDocument(
      { id: 'a b', text, sentences, entities: [{ id: '1', mentions }] },
      'conllu',
    );
    expect(output).toBe(
      tabbed(String.raw`
# newdoc id = a b
# global.Entity = eid-etype-head-other
# sent_id = a_b-1
# text = Ana${'\u00a0'} llegó.
1 Ana _ X _ _ 2 dep 2:dep Entity=(a_b.e1--1)|SpacesAfter=\u00A0\s|SpacesBefore=\s
2 llegó _ X _ _ 0 dep 0:dep SpaceAfter=No
3 . _ X _ _ 2 dep 2:dep SpacesAfter=\r\n\r\n

# newpar
# sent_id = a_b-2
# text = Dámelo
0.1 _ _ PRON _ _ _ _ 1:nsubj Entity=(a_b.e1--1)
1-3 Dámelo _ _ _ _ _ _ _ _
1 Da _ X _ _ 0 dep 0:dep _
2 me _ X _ _ 1 dep 1:dep _
3 lo _ X _ _ 1 dep 1:dep _

`),
    );
    const [back] = parseDocuments(output);
    expect([back.text, spans(back)]).toEqual([
      text,
      [
        [
          [0, 0],
          [3, 3],
        ],
      ],
    ]);
  });

  it('numbers a new empty node after those already there', () => {
    const entities = [{ id: '1', mentions: [{ first: 1, last: 1, type: 'zero' as const }] }];
    expect(formatDocument({ ...first, entities }, 'conllu')).toMatch(
      /\n0\.1\t.*\n0\.2\t.*Entity.*\n1\tVengo/,
    );
  });

  it('replaces the annotation and nothing else', () => {
    const [document] = parseDocuments(CONLLU);
    tokensOf(document)[4].predicted = {
      lemma: 'L',
      tag: 'PROPN',
      head: 2,
      relation: 'obj',
      namedEntity: '(ORG)',
    };
    const expected = formatDocument(first, 'conllu').replace(
      tabbed('café NOUN nc _ 1 obl 1:obl Entity=e2)|'),
      tabbed('L PROPN _ _ 1 obj 1:obl Entity=e2)|NE=B-ORG|'),
    );
    expect(formatAnnotated(document)).toBe(expected);
  });
});
