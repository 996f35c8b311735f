import type { Role, WordClass } from '../../languages/categories.js';
import type { AdaptedDocument, Word } from '../adapt/adapted.js';
import { findChild } from '../adapt/clauses.js';
import type { Span } from '../document/document.js';

export function isNominal({ wordClass }: Word): boolean {
  return (
    wordClass === 'noun' ||
    wordClass === 'name' ||
    wordClass === 'pronoun' ||
    wordClass === 'number'
  );
}

const CLASS_RANK: Partial<Record<WordClass, number>> = {
  noun: 8,
  name: 8,
  pronoun: 7,
  number: 6,
  verb: 5,
  adjective: 5,
  other: 4,
  adverb: 3,
  auxiliary: 3,
  determiner: 2,
  punctuation: -1,
};
const DEPENDENT_ROLES: readonly Role[] = [
  'determiner',
  'possessor',
  'compound',
  'modifier',
  'case',
];

/**
 * The word of a span whose parent lies outside it. A wrong parse leaves several: the most
 * noun-like wins, and of equals the first.
 */
export function headOf({ words }: AdaptedDocument, { first, last }: Span): number {
  let head = first;
  let bestRank = -Infinity;
  for (let position = first; position <= last; position++) {
    const word = words[position];
    if (word.parent >= first && word.parent <= last) continue;
    let rank = CLASS_RANK[word.wordClass] ?? 0;
    if (word.parent > last && DEPENDENT_ROLES.includes(word.role)) rank -= 0.5;
    if (rank > bestRank) [head, bestRank] = [position, rank];
  }
  // A function word that a wrong parse put on top cannot be the head while the span has a noun.
  if (bestRank > 3) return head;
  for (let position = first; position <= last; position++)
    if (isNominal(words[position])) return position;
  return head;
}

export function childWithRole(document: AdaptedDocument, parent: number, role: Role): number {
  return findChild(document, parent, (word) => word.role === role);
}

/** The name in "the minister John Howard", which parsers often call a modifier. */
export function isBareName(document: AdaptedDocument, position: number): boolean {
  const { role, parent, wordClass, grammaticalCase } = document.words[position];
  return (
    role === 'nounModifier' &&
    position > parent &&
    wordClass === 'name' &&
    grammaticalCase !== 'genitive' &&
    childWithRole(document, position, 'case') < 0 &&
    childWithRole(document, position, 'determiner') < 0
  );
}
