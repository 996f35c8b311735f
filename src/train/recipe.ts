import clamp from 'lodash/clamp.js';

/** How one network is sized and trained. */
export interface Schedule {
  width: number;
  /** Networks trained from different starts, whose scores are averaged. */
  members: number;
  /** How many of them start from random weights even when there is a base. */
  freshMembers: number;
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
  /** The two rankers whose errors the second pass learns from. */
  folds: Schedule;
  secondPass: Schedule;
  /** The share of features hidden when the detector labels its own training data for the ranker. */
  noise: number;
}

export interface DataSize {
  trainMentions: number;
  develMentions: number;
  transfer: boolean;
  pretraining: boolean;
  gold: boolean;
}

type Row = Pick<Schedule, 'members' | 'epochs' | 'mostFeatures' | 'freshMembers'>;

function row(members: number, epochs: number, mostFeatures: number, freshMembers = 0): Row {
  return { members, epochs, mostFeatures, freshMembers };
}

/** Below this many mentions a corpus covers few topics, so its words must count for little. */
const TINY = 2500;

/**
 * A small corpus gains most from an ensemble, and can afford one. A middling one gains little from
 * a base, and more from a member that differs from the others.
 */
const SIZES = [
  { mostMentions: TINY, detector: row(4, 12, 1500), ranker: row(5, 4, 500) },
  { mostMentions: 5000, detector: row(2, 4, 2000), ranker: row(2, 4, 1000) },
  { mostMentions: 10_000, detector: row(3, 6, 2000), ranker: row(3, 4, 1000) },
  { mostMentions: 30_000, detector: row(3, 6, 4000, 1), ranker: row(3, 4, 2000, 2) },
  { mostMentions: 60_000, detector: row(1, 7, 7000), ranker: row(2, 4, 4000) },
  { mostMentions: Infinity, detector: row(1, 6, 8000), ranker: row(1, 4, 4000) },
];
const PRETRAINING = { detector: row(1, 4, 12_000), ranker: row(1, 3, 6000) };

export function recipeFor({
  trainMentions,
  develMentions,
  transfer,
  pretraining,
  gold,
}: DataSize): Recipe {
  const size = pretraining
    ? PRETRAINING
    : (SIZES.find(({ mostMentions }) => trainMentions <= mostMentions) ?? PRETRAINING);
  const large = trainMentions > 30_000;
  const tiny = trainMentions <= TINY;
  const common = {
    width: 64,
    rate: transfer && !tiny ? 0.002 : 0.004,
    dropout: large ? 0.15 : 0.25,
    featureDropout: large ? 0.1 : tiny ? 0.35 : 0.2,
    decay: large ? 0.03 : 0.1,
    embeddingDecay: 0.1,
    leastCount: large ? 6 : 4,
    tolerance: clamp(25 / Math.sqrt(develMentions), 0.2, 2),
  };
  return {
    detector: {
      ...common,
      ...size.detector,
      rate: transfer ? 0.004 : 0.006,
      leastCount: 8,
      ...(tiny && { featureDropout: 0.5, rate: transfer ? 0.004 : 0.008 }),
    },
    // With no detector to train or run, there is time for one more.
    ranker: { ...common, ...size.ranker, members: size.ranker.members + Number(gold) },
    folds: { ...common, ...size.ranker, members: 1, freshMembers: 0, epochs: large ? 2 : 3 },
    secondPass: { ...common, ...row(1, 3, 300), width: 32, rate: 0.002 },
    noise: tiny ? 0.4 : 0.15,
  };
}
