import { FUNCTION, type Profile } from './profile.js';
import type { PairContext } from './rivals.js';

const encloses = (outer: Profile, inner: Profile) =>
  outer.first <= inner.first && inner.last <= outer.last;

export function nesting(a: Profile, b: Profile): number {
  if (!encloses(b, a)) return a.enclosing >= 0 && a.enclosing === b.enclosing ? 4 : 0;
  return a.head === b.head ? 1 : a.enclosing === b.index ? 2 : 3;
}

/** Apposition, predication, coordination and binding, as the tree shows them. */
export function construction(a: Profile, b: Profile, { context: { words } }: PairContext): number {
  if (a.sentence !== b.sentence) return 0;
  const { role, parent } = words[a.head];
  if (parent === b.head)
    return role === 'apposition' || role === 'namePart' ? 1 : role === 'conjunct' ? 2 : 3;
  if (words[b.head].parent === a.head) return 4;
  if (a.governor >= 0 && a.governor === b.governor) {
    if (role === 'predicate' || words[b.head].role === 'predicate') return 5;
    return b.function === FUNCTION.subject ? 6 : 7;
  }
  if (a.verb < 0) return 0;
  if (a.verb === b.governor) return b.function === FUNCTION.subject ? 8 : 9;
  if (a.verb === b.verb) return 10;
  const above = words[a.verb].parent;
  if (above === b.head) return 11;
  if (above >= 0 && above === b.governor) return b.function === FUNCTION.subject ? 12 : 13;
  return b.verb >= 0 && words[b.verb].parent === a.verb ? 14 : 0;
}

/** How many steps up from the anaphor the antecedent's governor is: near enough, c-command. */
export function command(a: Profile, b: Profile, { context: { words } }: PairContext): number {
  if (a.sentence !== b.sentence || b.governor < 0) return 0;
  for (
    let steps = 1, above = a.governor;
    above >= 0 && steps < 8;
    steps++, above = words[above].parent
  ) {
    if (above === b.governor) return steps <= 2 ? 1 : steps <= 4 ? 2 : 3;
  }
  return 0;
}

export function wordBetween(a: Profile, b: Profile, { context: { words } }: PairContext): number {
  if (a.first - b.last !== 2) return 0;
  const { lower, copula, wordClass } = words[b.last + 1];
  return lower === ','
    ? 1
    : lower === '(' || lower === ':'
      ? 2
      : copula
        ? 3
        : wordClass === 'coordinator'
          ? 4
          : 0;
}
