import {
  CASES,
  DEFINITENESS,
  GENDERS,
  NUMBERS,
  PRONOUN_KINDS,
  VERB_FORMS,
  WORD_CLASSES,
  type Definiteness,
  type Gender,
  type GrammaticalCase,
  type GrammaticalNumber,
  type Person,
  type Pronoun,
  type PronounKind,
  type VerbForm,
  type WordClass,
} from '../../languages/categories.js';
import type { Trait } from '../../languages/contract.js';

/** A list of traits, sorted into categories. */
export interface Morphology {
  wordClass: WordClass;
  gender: Gender;
  number: GrammaticalNumber;
  person: Person;
  grammaticalCase: GrammaticalCase;
  verbForm: VerbForm;
  kind: PronounKind | undefined;
  definiteness: Definiteness;
  enclitic: boolean;
}

const PERSONS = ['first', 'second', 'third'] as const;

/** The last trait of a category wins. */
export function morphologyOf(traits: readonly Trait[]): Morphology {
  const pick = <Value extends string>(values: readonly Value[]): Value | undefined =>
    traits.findLast((trait) => values.includes(trait as Value)) as Value | undefined;
  const person = pick(PERSONS);
  const possessive = traits.includes('possessive');
  return {
    wordClass: pick(WORD_CLASSES) ?? 'other',
    gender: pick(GENDERS) ?? 'unknown',
    number: pick(NUMBERS) ?? 'unknown',
    person: (person ? PERSONS.indexOf(person) + 1 : 0) as Person,
    grammaticalCase: pick(CASES) ?? 'unknown',
    verbForm: pick(VERB_FORMS) ?? 'none',
    kind: possessive ? 'possessive' : pick(PRONOUN_KINDS),
    definiteness: possessive ? 'possessive' : (pick(DEFINITENESS) ?? 'none'),
    enclitic: traits.includes('enclitic'),
  };
}

export function pronounOf(traits: readonly Trait[]): Pronoun {
  const { kind = 'personal', person, number } = morphologyOf(traits);
  const genders = GENDERS.filter((gender) => traits.includes(gender as Trait));
  return { kind, person, genders, number, polite: traits.includes('polite') };
}

const GENDER_LISTS: Record<Gender, readonly Gender[]> = {
  unknown: [],
  masculine: ['masculine'],
  feminine: ['feminine'],
  neuter: ['neuter'],
  common: ['masculine', 'feminine'],
};

export const gendersOf = (gender: Gender): readonly Gender[] => GENDER_LISTS[gender];

export const isNoun = ({ wordClass }: { wordClass: WordClass }): boolean =>
  wordClass === 'noun' || wordClass === 'name';

export const isNominal = ({ wordClass }: { wordClass: WordClass }): boolean =>
  wordClass === 'noun' || wordClass === 'name' || wordClass === 'pronoun';

export const isVerbal = ({ wordClass }: { wordClass: WordClass }): boolean =>
  wordClass === 'verb' || wordClass === 'auxiliary';
