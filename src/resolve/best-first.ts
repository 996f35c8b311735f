import type { Ranking } from './rank.js';

/** For each mention: its antecedent or -1, its entity's first mention, and the link's probability. */
export interface Links {
  antecedent: Int32Array;
  entity: Int32Array;
  confidence: Float32Array;
}

/**
 * Best-first clustering (Ng and Cardie 2002): each mention takes its likeliest antecedent, the
 * nearer of equals. The link stands if the candidates of that entity together have log-odds above
 * `threshold` against a new entity. One step a pair, so it is linear in the document's length.
 */
export function bestFirst(rankings: readonly Ranking[], threshold: number): Links {
  const antecedent = new Int32Array(rankings.length).fill(-1);
  const entity = new Int32Array(rankings.length);
  const confidence = new Float32Array(rankings.length);
  const leastOdds = Math.exp(threshold);
  rankings.forEach(({ antecedents, probabilities }, mention) => {
    entity[mention] = mention;
    if (antecedents.length === 0) return;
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
  });
  return { antecedent, entity, confidence };
}
