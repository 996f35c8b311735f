import {
  bCubed,
  blancSides,
  ceafEntities,
  ceafMentions,
  lea,
  mentionDetection,
  muc,
} from './metrics.js';
import type { Overlap } from './overlap.js';
import { measureOf, sumOf, sumTallies, type Measure, type Tally } from './tally.js';

export const SCORERS = ['conll', 'semeval', 'corefud'] as const;
export type Scorer = (typeof SCORERS)[number];

export const METRICS = ['mentions', 'muc', 'bcub', 'ceafm', 'ceafe', 'blanc', 'lea'] as const;
export type Metric = (typeof METRICS)[number];

export interface Scores extends Record<Metric, Measure> {
  /** The mean F1 of MUC, B³ and entity-based CEAF. */
  conll: number;
  scorer: Scorer;
}

/** One document's numerators and denominators. */
export type Counts = Record<Exclude<Metric, 'blanc'> | 'links' | 'nonLinks', Tally>;

export function countsOf(overlap: Overlap): Counts {
  return {
    mentions: mentionDetection(overlap),
    muc: muc(overlap),
    bcub: bCubed(overlap),
    ceafm: ceafMentions(overlap),
    ceafe: ceafEntities(overlap),
    lea: lea(overlap),
    ...blancSides(overlap),
  };
}

/** Sums the documents' counts, then divides. */
export function scoresOf(documents: readonly Counts[], scorer: Scorer): Scores {
  const sum = (name: keyof Counts) => sumTallies(documents.map((counts) => counts[name]));
  const measures = {
    mentions: measureOf(sum('mentions')),
    muc: measureOf(sum('muc')),
    bcub: measureOf(sum('bcub')),
    ceafm: measureOf(sum('ceafm')),
    ceafe: measureOf(sum('ceafe')),
    blanc: blanc([sum('links'), sum('nonLinks')], scorer),
    lea: measureOf(sum('lea')),
  };
  const conll = (measures.muc.f1 + measures.bcub.f1 + measures.ceafe.f1) / 3;
  return { ...measures, conll, scorer };
}

/** The mean over the kinds of link that the key has, or for CorefUD that either side has. */
function blanc(sides: Tally[], scorer: Scorer): Measure {
  const measures = sides
    .filter((side) => side.key > 0 || (scorer === 'corefud' && side.response > 0))
    .map(measureOf);
  const mean = (field: keyof Measure) =>
    sumOf(measures, (measure) => measure[field]) / (measures.length || 1);
  return { recall: mean('recall'), precision: mean('precision'), f1: mean('f1') };
}

/** The figures that rank systems: each metric's F1 and the CoNLL mean. */
export const FIGURES = [...METRICS, 'conll'] as const;
export type Figure = (typeof FIGURES)[number];

export function figureOf(scores: Scores, figure: Figure): number {
  return figure === 'conll' ? scores.conll : scores[figure].f1;
}

export const FIGURE_NAMES: Record<Figure, string> = {
  mentions: 'Mentions',
  muc: 'MUC',
  bcub: 'B³',
  ceafm: 'CEAF-m',
  ceafe: 'CEAF-e',
  blanc: 'BLANC',
  lea: 'LEA',
  conll: 'CoNLL',
};

export const SCORER_NAMES: Record<Scorer, string> = {
  conll: 'conll (v8.01)',
  semeval: 'semeval (v1.04)',
  corefud: 'corefud',
};
