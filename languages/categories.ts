// The common representation. Stored models depend on these names and on their order.

export const WORD_CLASSES = [
  'other',
  'noun',
  'name',
  'pronoun',
  'determiner',
  'adjective',
  'number',
  'verb',
  'auxiliary',
  'adverb',
  'adposition',
  'coordinator',
  'subordinator',
  'particle',
  'punctuation',
] as const;
export type WordClass = (typeof WORD_CLASSES)[number];

/** `common` is masculine or feminine, but not neuter. */
export const GENDERS = ['unknown', 'masculine', 'feminine', 'neuter', 'common'] as const;
export type Gender = (typeof GENDERS)[number];

export const NUMBERS = ['unknown', 'singular', 'plural'] as const;
export type GrammaticalNumber = (typeof NUMBERS)[number];

/** 0 is unknown. */
export type Person = 0 | 1 | 2 | 3;

export const CASES = ['unknown', 'nominative', 'accusative', 'dative', 'genitive'] as const;
export type GrammaticalCase = (typeof CASES)[number];

export const VERB_FORMS = ['none', 'finite', 'infinitive', 'participle', 'gerund'] as const;
export type VerbForm = (typeof VERB_FORMS)[number];

/** A word's relation to its parent in the content-head tree. */
export const ROLES = [
  'other',
  'root',
  'subject',
  'object',
  'indirectObject',
  'oblique',
  'predicate',
  'nounModifier',
  'possessor',
  'apposition',
  'conjunct',
  'determiner',
  'modifier',
  'namePart',
  'compound',
  'relativeClause',
  'clause',
  'case',
  'auxiliary',
  'coordinator',
  'marker',
  'expletive',
  'vocative',
  'punctuation',
] as const;
export type Role = (typeof ROLES)[number];

export const ENTITY_TYPES = [
  'none',
  'person',
  'organisation',
  'place',
  'group',
  'time',
  'quantity',
  'other',
] as const;
export type EntityType = (typeof ENTITY_TYPES)[number];

export const PRONOUN_KINDS = [
  'personal',
  'possessive',
  'reflexive',
  'relative',
  'demonstrative',
  'indefinite',
  'interrogative',
] as const;
export type PronounKind = (typeof PRONOUN_KINDS)[number];

export const DEFINITENESS = [
  'none',
  'definite',
  'indefinite',
  'demonstrative',
  'possessive',
  'quantifier',
  'negative',
] as const;
export type Definiteness = (typeof DEFINITENESS)[number];

/** What a pronoun says about its referent; for a possessive, that is the owner. */
export interface Pronoun {
  kind: PronounKind;
  person: Person;
  /** Every gender that the referent may have; empty for any. */
  genders: readonly Gender[];
  number: GrammaticalNumber;
  polite: boolean;
}
