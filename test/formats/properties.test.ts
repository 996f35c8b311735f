import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CorefError } from '../../src/base/errors.js';
import { compareSpans, tokensOf } from '../../src/document/document.js';
import { FORMATS, parseDocuments } from '../../src/formats/read.js';
import { Splitter } from '../../src/formats/split.js';
import { formatDocument } from '../../src/formats/write.js';
import { CONLL2012, CONLLU, content, E2E, forms, JSONL, SEMEVAL } from './samples.js';

const RUNS = { seed: 2010, numRuns: Number(process.env.FUZZ_RUNS ?? 200) };
const SAMPLES = [SEMEVAL, CONLLU, CONLL2012, E2E, JSONL];

const word = fc.oneof(
  fc.stringMatching(/^[a-zé]{1,16}$/),
  fc.constantFrom('#', '(', ')', '|', '"', '-', '1', '(1)', ',', '🙂', 'a_b', 'Entity=', '\\'),
);
const label = fc.option(fc.stringMatching(/^[a-z]{1,4}$/), { nil: undefined });

const sentence = fc.integer({ min: 1, max: 6 }).chain((length) => {
  const annotation = fc.record({
    lemma: label,
    tag: label,
    features: label,
    head: fc.nat(length),
    relation: label,
  });
  const token = fc.record({ form: word, gold: annotation, predicted: annotation });
  return fc.record({ tokens: fc.array(token, { minLength: length, maxLength: length }) });
});

const crosses = (a, b) => a.first < b.first && b.first <= a.last && a.last < b.last;

/** Distinct spans; those of different entities may cross. */
function entitiesFrom(draws: number[][], count: number) {
  const entities = ['1', '2', '3'].map((id) => ({ id, mentions: [] }));
  for (const [entity, a, b] of draws) {
    const span = { first: Math.min(a % count, b % count), last: Math.max(a % count, b % count) };
    const { mentions } = entities[entity];
    const isRepeat = entities.some((e) => e.mentions.some((m) => compareSpans(m, span) === 0));
    if (!isRepeat && !mentions.some((m) => crosses(m, span) || crosses(span, m)))
      mentions.push(span);
  }
  return entities.filter(({ mentions }) => mentions.length > 0);
}

const draws = fc.array(fc.tuple(fc.nat(2), fc.nat(30), fc.nat(30)), { maxLength: 10 });
const document = fc
  .tuple(
    fc.stringMatching(/^[a-z][a-z0-9./]{0,8}$/),
    fc.array(sentence, { minLength: 1, maxLength: 4 }),
    draws,
  )
  .map(([id, sentences, drawn]) => ({
    id,
    sentences,
    entities: entitiesFrom(drawn, tokensOf({ sentences }).length),
  }));

const partition = ({ entities }) =>
  entities
    .map(({ mentions }) =>
      mentions
        .toSorted(compareSpans)
        .map((m) => `${m.first}-${m.last}`)
        .join(),
    )
    .sort();

describe.each(['semeval', 'conllu', 'conll2012', 'e2e'] as const)('%s', (format) => {
  it('is detected, and reads back as written', () => {
    const property = fc.property(
      fc.array(document, { minLength: 1, maxLength: 3 }),
      (documents) => {
        const text = documents.map((each) => formatDocument(each, format)).join('');
        const back = parseDocuments(text, { onWarning: (w) => expect.fail(w.message) });
        const essence = (d) => [d.id, forms(d), d.sentences.length, partition(d)];
        expect(back.map(essence)).toEqual(documents.map(essence));
        expect(back[0].format).toBe(format);
        expect(back.map((each) => formatDocument(each, format)).join('')).toBe(text);
        if (format === 'semeval')
          expect(content(back[0]).sentences).toEqual(content(documents[0]).sentences);
      },
    );
    fc.assert(property, RUNS);
  });

  it('takes new entities and keeps the rest', () => {
    const property = fc.property(document, draws, (original, drawn) => {
      const [read] = parseDocuments(formatDocument(original, format));
      const entities = entitiesFrom(drawn, forms(read).length);
      const [back] = parseDocuments(formatDocument({ ...read, entities }, format));
      expect(partition(back)).toEqual(partition({ entities }));
      expect(content(back).sentences).toEqual(content(read).sentences);
    });
    fc.assert(property, RUNS);
  });
});

it('splits the same wherever the stream is cut', () => {
  const property = fc.property(
    fc.constantFrom(...SAMPLES),
    fc.integer({ min: 1, max: 90 }),
    (sample, size) => {
      const { format } = parseDocuments(sample)[0];
      const split = (pieces: string[]) => {
        const splitter = new Splitter(format);
        return [...pieces.flatMap((piece) => [...splitter.push(piece)]), ...splitter.end()];
      };
      const pieces = sample.replaceAll('\n', '\r\n').match(new RegExp(`.{1,${size}}`, 'gs'));
      expect(split(pieces)).toEqual(split([sample]));
    },
  );
  fc.assert(property, RUNS);
});

describe('fuzzing', () => {
  const debris = fc.oneof(
    fc.constantFrom(...'\t\n\r ()|_-"#[]{},:.019'),
    fc.constantFrom(
      '',
      '\n\n',
      '#begin document x\n',
      '#end document\n',
      '# newdoc\n',
      'Entity=',
      '[1/2]',
      'null',
      '1-9',
      '99',
    ),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(2000), fc.constantFrom(0, 0, 1, 2, 5, 60), debris), {
    minLength: 1,
    maxLength: 4,
  });

  it.each([undefined, ...FORMATS])(
    'damaged files read as %s give documents or a located error',
    (from) => {
      const property = fc.property(fc.constantFrom(...SAMPLES), edits, (sample, changes) => {
        const text = changes.reduce(
          (old, [at, length, added]) =>
            old.slice(0, at % (old.length + 1)) +
            added +
            old.slice((at % (old.length + 1)) + length),
          sample,
        );
        const onError = (error) =>
          expect([error instanceof CorefError, error.line > 0]).toEqual([true, true]);
        for (const read of parseDocuments(text, { from, onError })) {
          if (read.sentences.length === 0) continue;
          const entities = [{ id: '1', mentions: [{ first: 0, last: forms(read).length - 1 }] }];
          const [back] = parseDocuments(formatDocument({ ...read, entities }, read.format), {
            from: read.format,
          });
          expect(partition(back)).toEqual(partition({ entities }));
          for (const to of FORMATS)
            parseDocuments(formatDocument(read, to, { onWarning() {} }), { from: to });
        }
      });
      fc.assert(property, RUNS);
    },
  );
});
