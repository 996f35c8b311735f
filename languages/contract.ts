import type {
  Definiteness,
  Gender,
  GrammaticalCase,
  GrammaticalNumber,
  PronounKind,
  Role,
  VerbForm,
  WordClass,
} from './categories.js';
import type { Rewriting } from './rewriting.js';

/** One thing that a tag, a feature or a word form says. Every table is written in these. */
export type Trait =
  | WordClass
  | PronounKind
  | Exclude<Gender | GrammaticalNumber | GrammaticalCase, 'unknown'>
  | Exclude<VerbForm | Definiteness, 'none'>
  | 'first'
  | 'second'
  | 'third'
  | 'polite'
  | 'enclitic';

export type TraitTable = Readonly<Record<string, readonly Trait[]>>;

export interface Tagset {
  name: string;
  tags: TraitTable;
}

/** What a dependency relation means: a role, or one of five links that the adapter resolves. */
export type Link =
  | Role
  /** The role follows from the classes of the word and its parent. */
  | 'dependent'
  /** Takes the place of a preposition or conjunction that heads it; otherwise a `dependent`. */
  | 'complement'
  /** Takes the place of the verb that heads it. */
  | 'mainVerb'
  /** Takes the place of its head if that is tagged as an auxiliary; otherwise a clause. */
  | 'verbComplement'
  /** A copula that hangs from its predicate. */
  | 'copula';

export interface RelationScheme {
  name: string;
  /** Keys are in lower case. A relation also matches without its `:subtype` or `-suffix`. */
  relations: Readonly<Record<string, Link>>;
  /** Conjuncts have no relation of their own, and are known by the coordinator before them. */
  unmarkedConjuncts?: boolean;
}

/** A condition on a pronoun's context. */
export type Cue =
  /** It determines a noun, as in "her book". A reading without this cue stands alone. */
  | 'attributive'
  /** It is tagged as a relative, or opens a clause that modifies a noun. */
  | 'relative'
  /** It is tagged as a possessive. */
  | 'possessive'
  /** The form is a pronoun whatever its tag, as with old spellings that taggers do not know. */
  | 'anyTag'
  | 'reflexive'
  | 'subject'
  /** By the verb that it is the subject of, or else by its own features. */
  | 'singular'
  | 'plural'
  /** It has a capital letter, though it does not begin a sentence or a quotation. */
  | 'capitalised';

/** Forms in lower case and separated by spaces, what they say, and when. The first match wins. */
export type PronounRow = readonly [forms: string, traits: readonly Trait[], ...cues: Cue[]];
export type DeterminerRow = readonly [forms: string, traits: readonly Trait[]];

export type WordSet = ReadonlySet<string>;

export interface Expletives {
  /** Pronouns that may refer to nothing. */
  forms: WordSet;
  /** Forms that never refer when they are the subject, such as "there". */
  always: WordSet;
  /** Lemmas of verbs whose subject is empty, such as "rain". */
  verbs: WordSet;
  /** Lemmas of verbs whose subject is empty if a clause follows, such as "seem". */
  raisingVerbs: WordSet;
}

/** All that the resolver knows of a language. Words are in lower case, with straight apostrophes. */
export interface Language {
  /** The ISO 639-1 code. */
  code: string;
  /** The name in English. */
  name: string;
  /** Other names that users may give, and the ISO 639-3 code. */
  aliases: readonly string[];
  stem(word: string): string;
  dropsSubjects: boolean;
  /** The word that heads a name of several words. */
  nameHead: 'first' | 'last';
  /** Words that end in a full stop without ending the sentence, with that stop: "dr.". */
  abbreviations: WordSet;
  /** The most frequent words, by which the language is recognised. */
  commonWords: WordSet;
  /** Matches words whose spelling is typical of the language. */
  spelling?: RegExp;

  /** In order of preference, where a document fits several equally. */
  tagsets: readonly Tagset[];
  relationSchemes: readonly RelationScheme[];
  /** Morphological features, each as it stands between the bars. */
  features: TraitTable;

  pronouns: readonly PronounRow[];
  /** Articles and other determiners, and the contractions that hold one. */
  determiners: readonly DeterminerRow[];
  /** Matches a verb with a referring pronoun attached. The first group is that pronoun. */
  enclitic?: RegExp;
  expletives: Expletives;
  /** Where subjects are dropped: matches the forms of verbs that have none, such as "rain". */
  weatherVerbs?: RegExp;

  /** Endings of lemmas that tell a noun's gender, for where the features do not. */
  nounEndings: readonly (readonly [ending: string, gender: Gender])[];
  /** Titles, without a full stop. */
  titles: WordSet;
  /** Titles and nouns that tell a person's gender. */
  masculineNouns: WordSet;
  feminineNouns: WordSet;
  /** Lemmas. */
  speechVerbs: WordSet;
  copulas: WordSet;

  /** Without it, a text is not rewritten. */
  rewriting?: Rewriting;
}
