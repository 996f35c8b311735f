import clamp from 'lodash/clamp.js';

/** How one network is sized and trained. */
export interface Schedule {
  width: number;
  /** Networks trained from different starts, whose scores are averaged. */
  members: number;
  epochs: number;
  rate: number;
  dropout: number;
  featureDropout: number;
  decay: number;
  embeddingDecay: number;
  /** A feature needs this many occurrences to get an embedding, and only so many get one. */
  leastCount: number;
  mostFeatures: number;
  /** Devel scores this close, in points, count as equal. */
  tolerance: number;
}

export interface Recipe {
  detector: Schedule;
  ranker: Schedule;
  secondPass: Schedule;
  /** Added to the score of each kind of wrong choice in training (Durrett and Klein 2013). */
  costs: { falseLink: number; falseNew: number; wrongLink: number };
  /** The share of features hidden when a stage labels its own training data for the next stage. */
  noise: number;
}

export interface DataSize {
  trainMentions: number;
  develMentions: number;
  transfer: boolean;
}

/** A small corpus gets more epochs, more members and more regularisation than a large one. */
export function recipeFor({ trainMentions, develMentions, transfer }: DataSize): Recipe {
  const small = trainMentions < 10_000;
  const large = trainMentions > 30_000;
  const common: Schedule = {
    width: 64,
    members: small ? 3 : 1,
    epochs: large ? 7 : 10,
    rate: transfer ? 0.002 : 0.004,
    dropout: large ? 0.1 : 0.25,
    featureDropout: large ? 0.1 : 0.2,
    decay: large ? 0.02 : 0.1,
    embeddingDecay: 0.1,
    leastCount: large ? 6 : 4,
    mostFeatures: small ? 2000 : 7000,
    tolerance: clamp(25 / Math.sqrt(develMentions), 0.2, 2),
  };
  return {
    detector: common,
    ranker: { ...common, mostFeatures: small ? 1000 : 4000, epochs: large ? 4 : 7 },
    secondPass: { ...common, width: 32, members: 1, epochs: 3, rate: 0.002, mostFeatures: 300 },
    costs: { falseLink: 0, falseNew: 0, wrongLink: 0 },
    noise: 0.15,
  };
}
