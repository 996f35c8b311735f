import type { Meaning } from './table.js';

export interface NounSense extends Meaning {
  /** The likeliest senses, best first; empty outside the wordnet. Ids hold within one lexicon. */
  readonly synsets: readonly number[];
  /** Their hypernyms, nearest first, without the very general ones. */
  readonly ancestors: readonly number[];
  /** How many of the ancestors are direct hypernyms. */
  readonly parentCount: number;
}

export const RELATIONS = ['none', 'synonym', 'hypernym', 'hyponym', 'sibling'] as const;
export type Relation = (typeof RELATIONS)[number];

function overlap(
  a: readonly number[],
  b: readonly number[],
  aLength = a.length,
  bLength = b.length,
): boolean {
  for (let i = 0; i < aLength; i++) {
    for (let j = 0; j < bLength; j++) if (a[i] === b[j]) return true;
  }
  return false;
}

/** What `a` is to `b`: vehicle is a hypernym of car. */
export function relate(a: NounSense | undefined, b: NounSense | undefined): Relation {
  if (!a || !b) return 'none';
  if (overlap(a.synsets, b.synsets)) return 'synonym';
  if (overlap(a.synsets, b.ancestors)) return 'hypernym';
  if (overlap(a.ancestors, b.synsets)) return 'hyponym';
  return overlap(a.ancestors, b.ancestors, a.parentCount, b.parentCount) ? 'sibling' : 'none';
}
