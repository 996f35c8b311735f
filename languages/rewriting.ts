import type { Trait, WordSet } from './contract.js';

/** The arguments of `String.replace`. In a list, the first that matches is used. */
export type Replacement = readonly [pattern: RegExp, replacement: string];

/** The grammar that is needed to put a name or a noun phrase in a pronoun's place. */
export interface Rewriting {
  /** Definite articles: what the noun must be, and how the next word must start. The first fit wins. */
  articles: readonly (readonly [form: string, traits: readonly Trait[], before?: RegExp])[];
  /** From a preposition and an article, with a space between them, to their contraction. */
  contractions: Readonly<Record<string, string>>;
  /** Shortens a preposition at the start of a phrase, and restores one that was shortened. */
  elisions?: readonly Replacement[];
  elided?: readonly Replacement[];

  /** Turns an owner into a genitive that stands before the noun. With `of`, only for bare names. */
  genitive?: readonly Replacement[];
  pluralGenitive?: readonly Replacement[];
  /** A genitive ending is part of its word's token, so such a mention cannot stand elsewhere. */
  genitiveInWord?: boolean;
  /** The preposition of an owner that stands after the noun. */
  of?: string;
  /** Words that need the possessive before them, such as "own", or make an idiom with it. */
  withPossessive?: WordSet;

  /** For a language whose noun phrases change with their case. */
  declension?: {
    /** The article that has the same ending as a possessive. */
    articleOfPossessive: Readonly<Record<string, string>>;
    dativePlural: readonly Replacement[];
    /** Masculine singulars and dative plurals whose other forms cannot be told from this one. */
    irregular: RegExp;
  };

  /** For a language whose unstressed pronouns cling to the verb. */
  clitics?: {
    forms: WordSet;
    dativeForms: WordSet;
    /** Words that stand between a subject and its clitics. */
    negations: WordSet;
    /** The preposition of an indirect object. */
    dative: string;
    /**
     * Set if a person takes that preposition as a direct object too. It matches nouns that may be
     * persons, whose clitics stay unless something shows that they are.
     */
    personalObjects?: RegExp;
    /** A dative clitic stays beside the noun. */
    doublesDative?: boolean;
    /** Restores a verb from which one attached pronoun was cut. */
    bareVerbs: readonly Replacement[];
  };
}
