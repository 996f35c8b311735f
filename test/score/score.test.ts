import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scoreBaselines } from '../../src/score/baselines.js';
import { conllScore } from '../../src/score/conll.js';
import { METRICS } from '../../src/score/counts.js';
import { scoreDocuments } from '../../src/score/score.js';
import { documentOf } from './documents.js';

const score = (key, response, options = {}) =>
  scoreDocuments([documentOf(key)], [documentOf(response)], options);
const fractions = (recall, precision) => ({
  recall: expect.closeTo(100 * recall, 8),
  precision: expect.closeTo(100 * precision, 8),
});

describe('the metrics, worked by hand', () => {
  // prettier-ignore
  const scores = score([[0, 1, 2, 3], [4, 5], [6]], [[0, 1, 2], [3, 4, 5, 7], [6], [8]]);
  it.each([
    ['mentions', 1, 7 / 9],
    ['muc', 3 / 4, 3 / 5],
    ['bcub', (9 / 4 + 1 / 4 + 2 + 1) / 7, (3 + 1 / 4 + 1 + 1) / 9],
    ['ceafm', 6 / 7, 6 / 9],
    ['ceafe', (6 / 7 + 4 / 6 + 1) / 3, (6 / 7 + 4 / 6 + 1) / 4],
    ['blanc', (4 / 7 + 12 / 14) / 2, (4 / 9 + 12 / 27) / 2],
    ['lea', (2 + 2 + 1) / 7, (3 + 4 / 6 + 1) / 9],
  ])('%s', (metric, recall, precision) => {
    expect(scores[metric]).toMatchObject(fractions(recall, precision));
  });

  it('averages MUC, B³ and CEAF-e for the CoNLL score', () => {
    expect(scores.conll).toBeCloseTo((scores.muc.f1 + scores.bcub.f1 + scores.ceafe.f1) / 3);
  });
});

describe('for any key and response', () => {
  const entities = fc
    .array(fc.integer({ min: -1, max: 4 }), { maxLength: 12, size: 'max' })
    .map((labels) =>
      [0, 1, 2, 3, 4]
        .map((entity) => labels.flatMap((label, token) => (label === entity ? [token] : [])))
        .filter((entity) => entity.length),
    );
  const holds = (check) =>
    fc.assert(fc.property(entities, entities, check), { seed: 7, numRuns: 200 });

  it('swapping the sides swaps recall and precision', () =>
    holds((a, b) => {
      const options = { scorer: 'corefud', singletons: true };
      const [forward, backward] = [score(a, b, options), score(b, a, options)];
      for (const metric of METRICS)
        expect(forward[metric].recall).toBeCloseTo(backward[metric].precision);
    }));

  it('a copy of the key is perfect', () =>
    holds((key) => {
      fc.pre(key.some((entity) => entity.length > 1));
      const scores = score(key, key.toReversed());
      for (const metric of METRICS) expect(scores[metric].f1).toBeCloseTo(100);
    }));

  it('BLANC equals the figure from listing every pair', () =>
    holds((key, response) => {
      const pairsOf = (side, linked) =>
        side.flat().flatMap((a) =>
          side
            .flat()
            .filter((b) => a < b && side.some((e) => e.includes(a) && e.includes(b)) === linked)
            .map((b) => `${a} ${b}`),
        );
      const recalls = [true, false]
        .filter((linked) => pairsOf(key, linked).length)
        .map((linked) => {
          const [wanted, given] = [pairsOf(key, linked), pairsOf(response, linked)];
          return (100 * wanted.filter((pair) => given.includes(pair)).length) / wanted.length;
        });
      const mean = recalls.reduce((a, b) => a + b, 0) / (recalls.length || 1);
      expect(score(key, response).blanc.recall).toBeCloseTo(mean);
    }));

  it('the fast CoNLL score equals the full one', () =>
    holds((key, response) => {
      const spans = (side) => documentOf(side).entities.map((entity) => entity.mentions);
      const fast = conllScore([{ key: spans(key), response: spans(response) }]);
      expect(fast).toBeCloseTo(score(key, response).conll, 8);
    }));
});

describe('documents', () => {
  const named = (id, entities, text?) => documentOf(entities, text, id);

  it('sums counts before dividing, pairs by id, and warns of strays on either side', () => {
    const warnings = [];
    const key = [named('a', [[0, 1, 2, 3]]), named('b', [[0, 1]]), named('c', [[0, 1]])];
    const response = [named('x', [[0, 1]]), named('b', [[0, 1]]), named('a', [[0, 1]])];
    const { muc } = scoreDocuments(key, response, { onWarning: (w) => warnings.push(w.message) });
    expect(muc).toMatchObject(fractions(2 / 5, 1));
    expect(warnings).toEqual([
      'document c is not in the response; scored as empty',
      'document x is not in the key; ignored',
    ]);
  });

  it('pairs repeated ids in order', () => {
    const documents = [named('a', [[0, 1]]), named('a', [[2, 3]])];
    expect(scoreDocuments(documents, documents).conll).toBe(100);
  });

  it.each([
    ['a b | c', '2 in the key, 1 in the response'],
    ['a b', '2 in the key, 0 in the response'],
  ])('names the sentence whose token count differs in "%s"', (text, counts) => {
    expect(() => scoreDocuments([named('n', [], 'a b | c d')], [named('n', [], text)])).toThrow(
      `document n, sentence 2: token counts differ (${counts})`,
    );
  });

  it('drops a repeated span from all but the first entity, with a warning', () => {
    const warnings = [];
    // prettier-ignore
    const scores = score([[0, 2], [1]], [[1, 2], [0, 2]], { onWarning: (w) => warnings.push(w.code) });
    expect(scores.conll).toBe(100);
    expect(warnings).toEqual(['repeated-span']);
  });

  it('gives 0, not NaN, when there is nothing to score', () => {
    const scores = score([], []);
    for (const metric of METRICS)
      expect(scores[metric]).toEqual({ recall: 0, precision: 0, f1: 0 });
  });
});

it('leaves out singletons on both sides when asked', () => {
  expect(score([[0, 1], [2]], [[0, 1], [3]], { singletons: false }).conll).toBe(100);
  expect(score([[0, 1], [2]], [[0, 1], [3]]).mentions.f1).toBeCloseTo(200 / 3);
});

it('builds both baselines from the key', () => {
  const { singletons, allInOne } = scoreBaselines([documentOf([[0, 1, 2], [3]])]);
  expect(singletons.bcub).toMatchObject(fractions(2 / 4, 1));
  expect(allInOne.muc).toMatchObject(fractions(1, 2 / 3));
});

it('refuses options that do not fit', () => {
  expect(() => score([], [], { match: 'head' })).toThrow('corefud scorer only');
  expect(() => score([], [], { scorer: 'muc' })).toThrow('scorer must be one of');
});

describe('the semeval scorer', () => {
  const key = documentOf([[[0, 2], 4]], 'the old dog said it');
  [3, 3, 4, 0, 4].forEach((head, i) => (key.sentences[0].tokens[i].gold = { head }));
  const scoreSpan = (span) =>
    scoreDocuments([key], [documentOf([[span, 4]], 'the old dog said it')], { scorer: 'semeval' });

  it('gives a span inside a key mention half a mention and a whole link if it has the head', () => {
    expect(scoreSpan([1, 2])).toMatchObject({ mentions: { f1: 75 }, muc: { f1: 100 } });
  });

  it.each([[[0, 1]], [[1, 3]]])('gives the span %j nothing', (span) => {
    expect(scoreSpan(span)).toMatchObject({ mentions: { f1: 50 }, muc: { f1: 0 } });
  });

  it('counts a spurious mention as part of the first key entity in BLANC', () => {
    const blanc = (response) => score([[0, 1], [2]], response, { scorer: 'semeval' }).blanc.f1;
    expect(blanc([[0, 1, 5], [2]])).toBe(100);
    // prettier-ignore
    expect(blanc([[0, 1], [2, 5]])).toBeCloseTo((40 + 400 / 7) / 2);
  });
});

describe('the corefud scorer', () => {
  const corefud = { scorer: 'corefud' };

  it('matches by head unless told to match exactly', () => {
    const key = [[{ first: 0, last: 2, head: 2 }, 5]];
    const response = [[{ first: 1, last: 3, head: 2 }, 5]];
    expect(score(key, response, corefud).conll).toBe(100);
    expect(score(key, response, { ...corefud, match: 'exact' }).muc.f1).toBe(0);
  });

  it('tells a discontinuous mention from the span around it', () => {
    const parts = [0, 2].map((i) => ({ first: i, last: i }));
    const key = [[{ first: 0, last: 2, parts }, 5]];
    expect(score(key, [[[0, 2], 5]], { ...corefud, match: 'exact' }).mentions.f1).toBe(50);
  });

  it('aligns zeros by their dependencies, wherever they stand', () => {
    const key = documentOf([[0, 1]], 'Ana | _ vino ayer');
    key.sentences[1].tokens[0].deps = '1:nsubj';
    const muc = (dependencies) => {
      const response = documentOf([[0, 2]], 'Ana | vino _ _ ayer');
      response.sentences[1].tokens[1].deps = dependencies;
      expect(() => scoreDocuments([key], [response])).toThrow('only empty tokens differ');
      return scoreDocuments([key], [response], corefud).muc.f1;
    };
    expect(['1:nsubj', '1:obj', '2:nsubj'].map(muc)).toEqual([100, 100, 0]);
  });
});
