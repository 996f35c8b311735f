import type { Ranking } from './rank.js';

/** For each mention: its antecedent or -1, its entity's first mention, and the link's probability. */
export interface Links {
  antecedent: Int32Array;
  entity: Int32Array;
  confidence: Float32Array;
}

/** Scales the odds of links by what the entities hold so far. */
export interface Reweigher {
  weight(anaphor: number, antecedent: number, entity: number): number;
  join(mention: number, entity: number): void;
}

function reweighed(
  mention: number,
  { antecedents, probabilities }: Ranking,
  entity: Int32Array,
  reweigher: Reweigher,
): number[] {
  const weights = probabilities.map((probability, i) =>
    i < antecedents.length
      ? probability * reweigher.weight(mention, antecedents[i], entity[antecedents[i]])
      : probability,
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/**
 * Best-first clustering (Ng and Cardie 2002): each mention takes its likeliest antecedent, the
 * nearer of equals. The link stands if the candidates of that entity together have log-odds above
 * `threshold` against a new entity. One step a pair, so it is linear in the document's length.
 */
export function bestFirst(
  rankings: readonly Ranking[],
  threshold: number,
  reweigher?: Reweigher,
): Links {
  const antecedent = new Int32Array(rankings.length).fill(-1);
  const entity = new Int32Array(rankings.length);
  const confidence = new Float32Array(rankings.length);
  const leastOdds = Math.exp(threshold);
  const link = (mention: number, ranking: Ranking) => {
    const { antecedents } = ranking;
    if (antecedents.length === 0) return;
    const probabilities = reweigher
      ? reweighed(mention, ranking, entity, reweigher)
      : ranking.probabilities;
    let best = 0;
    for (let i = 1; i < antecedents.length; i++)
      if (probabilities[i] > probabilities[best]) best = i;
    const chosen = entity[antecedents[best]];
    let support = 0;
    for (let i = 0; i < antecedents.length; i++)
      if (entity[antecedents[i]] === chosen) support += probabilities[i];
    if (support <= leastOdds * probabilities[antecedents.length]) return;
    antecedent[mention] = antecedents[best];
    entity[mention] = chosen;
    confidence[mention] = Math.min(1, support);
  };
  rankings.forEach((ranking, mention) => {
    entity[mention] = mention;
    link(mention, ranking);
    reweigher?.join(mention, entity[mention]);
  });
  return { antecedent, entity, confidence };
}
