import { expect, it } from 'vitest';
import { analyseErrors } from '../../src/score/error-summary.js';
import { alignDocuments } from '../../src/score/score.js';
import { documentOf } from './documents.js';

const TEXT = 'Ada met Bo | she smiled | the old dog barked | he left | it rained';
const [ADA, BO, SHE, DOG, HE, IT] = [0, 2, 3, [5, 7], 9, 11];
const KEY = [[ADA, SHE], [BO, HE], [DOG]];

const describer = () => (span) => ({
  head: span.last,
  type: [SHE, HE, IT].includes(span.last) ? 'pronoun' : 'nominal',
});
const analyse = (response, examples = 1) =>
  analyseErrors(
    alignDocuments([documentOf(KEY, TEXT)], [documentOf(response, TEXT)]),
    describer,
    examples,
  );

it('finds nothing in a perfect response', () => {
  expect(analyse(KEY)).toEqual([]);
});

it('marks a missed and a spurious mention with one head as a boundary error', () => {
  expect(analyse([KEY[0], KEY[1], [[6, 7]]])).toMatchObject([
    { kind: 'missedMention', type: 'nominal', count: 1, outOf: 3, boundary: 1 },
    {
      kind: 'spuriousMention',
      boundary: 1,
      examples: [
        {
          mention: { sentence: 3, context: 'the [old dog] barked' },
          otherBoundary: { context: '[the old dog] barked' },
        },
      ],
    },
  ]);
});

it('tells missed, false and wrong links apart, with their distances', () => {
  expect(analyse([[ADA], [SHE], [BO, IT], [DOG, HE]])).toMatchObject([
    { kind: 'spuriousMention', type: 'pronoun', count: 1, boundary: 0 },
    { kind: 'missedLink', count: 1, outOf: 2, byDistance: { 0: 0, 1: 1 } },
    { kind: 'falseLink', count: 1, byDistance: { '3-9': 1 } },
    {
      kind: 'wrongLink',
      count: 1,
      byDistance: { '3-9': 1 },
      examples: [
        { expected: { context: 'Ada met [Bo]' }, chosen: { context: '[the old dog] barked' } },
      ],
    },
  ]);
});

it('counts a merge of two entities once', () => {
  expect(analyse([[ADA, BO, SHE, HE], [DOG]], 0)).toMatchObject([
    { kind: 'falseLink', count: 1, examples: [] },
  ]);
});
