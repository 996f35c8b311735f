import { agreement, countShared, overlap } from './comparisons.js';
import { bits } from './feature.js';
import { KIND, type Profile } from './profile.js';
import type { PairContext } from './rivals.js';

export const bothPhrases = (a: Profile, b: Profile): boolean => !a.pronominal && !b.pronominal;

export function nameEnds({ name: { stems: a } }: Profile, { name: { stems: b } }: Profile): number {
  if (a.length === 0 || b.length === 0) return 0;
  return bits(a[0] === b[0], a[a.length - 1] === b[b.length - 1]);
}

const SHORTEST_ROOT = 4;

/** An adjective that starts like a name, as "Canadian" does like "Canada"; or two such adjectives. */
export function derivedFromName(a: Profile, b: Profile): number {
  if (a.kind !== KIND.other && b.kind !== KIND.other) return 0;
  if (a.first !== a.last && b.first !== b.last) return 0;
  if (
    a.headLemma.length < SHORTEST_ROOT ||
    !b.headLemma.startsWith(a.headLemma.slice(0, SHORTEST_ROOT))
  )
    return 0;
  return a.kind === KIND.name || b.kind === KIND.name ? 1 : a.kind === b.kind ? 2 : 0;
}

/** A short definite phrase, such as "the company", after a name: by how many other names are nearer. */
export function describesName(a: Profile, b: Profile, { names }: PairContext): number {
  if (
    !a.brief ||
    b.name.parts.length === 0 ||
    b.last >= a.first ||
    agreement(a.number, b.number) === 2
  )
    return 0;
  return 1 + Math.min(names, 3);
}

export function modifiers(a: Profile, b: Profile): number {
  if (!bothPhrases(a, b)) return 0;
  if (a.modifiers.length === 0) return b.modifiers.length === 0 ? 6 : 7;
  return b.modifiers.length === 0 ? 8 : overlap(a.modifiers, b.modifiers);
}

export function headsAmongWords(a: Profile, b: Profile): number {
  if (!bothPhrases(a, b)) return 0;
  return bits(countShared(a.coreStems, b.modifiers) > 0, countShared(b.coreStems, a.modifiers) > 0);
}

export function sameContext(
  a: Profile,
  b: Profile,
  { context: { lemma, lower } }: PairContext,
): number {
  const governor =
    a.governor >= 0 &&
    b.governor >= 0 &&
    a.governor !== b.governor &&
    lemma[a.governor] === lemma[b.governor];
  return bits(governor, lower[a.first - 1] === lower[b.first - 1] && a.first !== b.first);
}

export function similarity(a: Profile, b: Profile, { context: { lexicon } }: PairContext): number {
  if (!lexicon || a.vectorRow < 0 || b.vectorRow < 0 || a.headStem === b.headStem) return 0;
  return (
    1 + Math.max(0, Math.min(6, Math.floor(lexicon.similarity(a.vectorRow, b.vectorRow) * 7.5)))
  );
}

export function sameClass({ sense: a }: Profile, { sense: b }: Profile): number {
  return a && b ? 1 + bits(a.semanticClass === b.semanticClass, a.category === b.category) : 0;
}
