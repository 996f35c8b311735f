import { describe, expect, it } from 'vitest';
import { bestFirst } from '../../src/resolve/best-first.js';
import { entitiesOf } from '../../src/resolve/entities.js';

/** Probabilities by antecedent; what is left goes to a new entity. */
function ranking(byAntecedent = {}) {
  const antecedents = Object.keys(byAntecedent).map(Number).reverse();
  const probabilities = antecedents.map((antecedent) => byAntecedent[antecedent]);
  return {
    antecedents,
    probabilities: [...probabilities, 1 - probabilities.reduce((a, b) => a + b, 0)],
  };
}

describe('bestFirst', () => {
  const antecedents = (rankings, threshold = 0) => [
    ...bestFirst(rankings.map(ranking), threshold).antecedent,
  ];

  it('takes the likeliest antecedent, not the nearest', () => {
    expect(antecedents([{}, { 0: 0.1 }, { 0: 0.6, 1: 0.3 }])).toEqual([-1, -1, 0]);
  });

  it('takes the nearer of equals', () => {
    expect(antecedents([{}, { 0: 0.1 }, { 0: 0.4, 1: 0.4 }])).toEqual([-1, -1, 1]);
  });

  it("sets an entity's mentions together against a new entity", () => {
    const split = { 0: 0.3, 1: 0.3 };
    expect(antecedents([{}, { 0: 0.1 }, split])).toEqual([-1, -1, -1]);
    const links = bestFirst([{}, { 0: 0.9 }, split].map(ranking), 0);
    expect([...links.entity]).toEqual([0, 0, 0]);
    expect(links.confidence[2]).toBeCloseTo(0.6);
  });

  it('links more under a lower threshold', () => {
    expect(antecedents([{}, { 0: 0.4 }])).toEqual([-1, -1]);
    expect(antecedents([{}, { 0: 0.4 }], -0.5)).toEqual([-1, 0]);
  });
});

describe('entitiesOf', () => {
  const THRESHOLDS = { link: 0, candidate: 0.2, linked: 0.3, singleton: 0.5 };
  const cluster = (probabilities, rankings) =>
    entitiesOf(
      probabilities.map((probability, i) => ({ first: i, last: i, probability })),
      rankings.map(ranking),
      THRESHOLDS,
    );
  const positions = (entities) =>
    entities.map(({ mentions }) => mentions.map(({ first }) => first));

  it('keeps a doubtful mention in a chain, and not alone', () => {
    expect(positions(cluster([0.9, 0.4, 0.4, 0.6], [{}, { 0: 0.9 }, {}, {}]))).toEqual([
      [0, 1],
      [3],
    ]);
  });

  it('links past a mention that it drops', () => {
    const [{ mentions }] = cluster([0.9, 0.25, 0.9], [{}, { 0: 0.9 }, { 1: 0.8 }]);
    expect(mentions.map(({ first }) => first)).toEqual([0, 2]);
    expect(mentions[1].antecedent).toBe(mentions[0]);
  });
});
