import { expect, it } from 'vitest';
import { alignDocuments, countDocument } from '../../src/score/score.js';
import { compareSystems } from '../../src/score/significance.js';
import { documentOf } from './documents.js';

/** A system that finds each document's one link where the pattern has a 1. */
const system = (pattern: string) =>
  [...pattern].map((right) => {
    const response = documentOf(right === '1' ? [[0, 1]] : [[0, 2]]);
    return countDocument(alignDocuments([documentOf([[0, 1]])], [response])[0]);
  });
const compare = (patterns: string[], seed = 1) =>
  compareSystems(patterns.map(system), 'conll', seed);

it('finds no difference between a system and itself', () => {
  const { pairs } = compare(['1101001', '1101001']);
  expect(pairs[0].differences.conll).toEqual({ difference: 0, low: 0, high: 0, p: 1 });
});

it('agrees with the sign test, ignoring documents where the systems agree', () => {
  const { difference, p } = compare(['00001100', '11111100']).pairs[0].differences.muc;
  expect(difference).toBeCloseTo(50);
  expect(p).toBeCloseTo(2 / 2 ** 4, 1.5);
});

it('gives about the binomial interval', () => {
  const { low, high } = compare(['10'.repeat(50)]).intervals[0].muc;
  expect(Math.abs(low - 40)).toBeLessThanOrEqual(1.1);
  expect(Math.abs(high - 60)).toBeLessThanOrEqual(1.1);
});

it('repeats itself for one seed and not for another', () => {
  const patterns = ['1100101', '1110111'];
  expect(compare(patterns, 5)).toEqual(compare(patterns, 5));
  expect(compare(patterns, 5)).not.toEqual(compare(patterns, 6));
});
