import { JaroWinklerDistance } from './string-distance.js';
import type { Profile } from './profile.js';

export function countShared(a: readonly number[], b: readonly number[]): number {
  let shared = 0;
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++) {
      if (a[i] !== b[j]) continue;
      shared++;
      break;
    }
  }
  return shared;
}

export const OVERLAP = {
  none: 0,
  disjoint: 1,
  partial: 2,
  subset: 3,
  superset: 4,
  equal: 5,
} as const;

/** How `a` stands to `b`; `none` if either is empty. */
export function overlap(a: readonly number[], b: readonly number[]): number {
  if (a.length === 0 || b.length === 0) return OVERLAP.none;
  const shared = countShared(a, b);
  if (shared === 0) return OVERLAP.disjoint;
  const coversB = countShared(b, a) === b.length;
  if (shared === a.length) return coversB ? OVERLAP.equal : OVERLAP.subset;
  return coversB ? OVERLAP.superset : OVERLAP.partial;
}

/** 0 if either is unknown, 1 if they agree, 2 if not. */
export const agreement = (a: number, b: number): number =>
  a === 0 || b === 0 ? 0 : a === b ? 1 : 2;
export const bitAgreement = (a: number, b: number): number =>
  a === 0 || b === 0 ? 0 : a & b ? 1 : 2;

export function agrees(a: Profile, b: Profile): boolean {
  return (
    a.person === b.person &&
    agreement(a.number, b.number) !== 2 &&
    bitAgreement(a.sex || a.gender, b.sex || b.gender) !== 2
  );
}

export function abbreviates({ name: a }: Profile, { name: b }: Profile): boolean {
  return (
    (a.acronyms.length > 0 && a.acronyms.includes(b.initials)) ||
    (b.acronyms.length > 0 && b.acronyms.includes(a.initials))
  );
}

const SHORTEST_PART = 4;

/** For different heads: one ends the other ("Rat", "Gemeinderat"), one starts the other, or they are spelled alike. */
export function headResemblance(a: Profile, b: Profile): number {
  if (a.pronominal || b.pronominal || a.headStem === b.headStem) return 0;
  const x = a.headLemma;
  const y = b.headLemma;
  if (x.length < SHORTEST_PART - 1 || y.length < SHORTEST_PART - 1) return 0;
  if (x.charCodeAt(x.length - 1) === y.charCodeAt(y.length - 1)) {
    if (x === y) return 1;
    if (y.endsWith(x)) return 2;
    if (x.endsWith(y)) return 3;
  }
  if (
    x.charCodeAt(0) !== y.charCodeAt(0) ||
    x.charCodeAt(1) !== y.charCodeAt(1) ||
    x.charCodeAt(2) !== y.charCodeAt(2)
  )
    return 0;
  if (x.startsWith(y) || y.startsWith(x)) return 4;
  const similarity = JaroWinklerDistance(x, y);
  return similarity > 0.92 ? 5 : similarity > 0.82 ? 6 : 0;
}
