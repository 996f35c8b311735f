import type {
  Definiteness,
  EntityType,
  Gender,
  GrammaticalCase,
  GrammaticalNumber,
  Person,
  Pronoun,
  Role,
  VerbForm,
  WordClass,
} from '../../languages/categories.js';
import type { Language } from '../../languages/contract.js';
import type { Span } from '../document/document.js';

/** A token in the representation that all languages and tagsets share. Positions count through the document. */
export interface Word {
  form: string;
  /** Lower case, composed (NFC), with straight apostrophes. */
  lower: string;
  /** Lower case; the form where the file has none. */
  lemma: string;
  /** The file's own tag, morphological features and relation, or the empty string. */
  tag: string;
  features: string;
  relation: string;
  sentence: number;
  empty: boolean;

  wordClass: WordClass;
  gender: Gender;
  number: GrammaticalNumber;
  person: Person;
  grammaticalCase: GrammaticalCase;
  verbForm: VerbForm;

  /** The parent in the content-head tree, or -1 for a root. There are no cycles. */
  parent: number;
  role: Role;
  /** The word's semantic role for its nearest predicate, in lower case, or the empty string. */
  semanticRole: string;

  /** The outermost named entity that covers the word. Its words share one object. */
  name: (Span & { type: EntityType }) | undefined;
  /** Set on pronouns, possessive determiners and relatives, as read in this context. */
  pronoun: Pronoun | undefined;
  /** A referring pronoun attached to this word, as in "hacerlo". */
  clitic: Pronoun | undefined;
  /** What the word says as a determiner, contractions such as "del" and "im" included. */
  definiteness: Definiteness;
  /** The word looks like a pronoun that refers to nothing, as in "it rains". */
  expletive: boolean;
  /** The gender that a title or a noun for a person ("Mrs", "king", "hermana") gives its referent. */
  personGender: Gender | undefined;
  title: boolean;
  speechVerb: boolean;
  copula: boolean;
  /** The number of the quotation that the word stands in, counted from 0, or -1 outside any. */
  quote: number;
}

export interface AdaptedSentence extends Span {
  speaker?: string;
}

export interface AdaptedDocument {
  id: string;
  language: Language;
  words: Word[];
  sentences: AdaptedSentence[];
  /** Each word's dependents in the content-head tree, in order. */
  children: number[][];
}
