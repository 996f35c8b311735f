/** One set of linguistic layers for a token. A missing layer is undefined, never `_`. */
export interface Annotation {
  lemma?: string;
  tag?: string;
  /** A treebank's own tag (XPOS), where `tag` is the universal one. */
  fineTag?: string;
  /** Morphological features, joined by `|`. */
  features?: string;
  /** The head's position in the sentence, counted from 1; 0 for a root. */
  head?: number;
  relation?: string;
  /** Named entities in open-close notation, such as `(PER`, `PER)` or `(org|(loc)`. */
  namedEntity?: string;
  /** The semantic class of a predicate. */
  predicate?: string;
  /** The token's semantic role for each predicate of its sentence, in order; `_` for none. */
  roles?: readonly string[];
}

export interface Token {
  form: string;
  gold?: Annotation;
  predicted?: Annotation;
  /** A token with no text: a `_` row for a dropped subject, or a CoNLL-U empty node. */
  empty?: boolean;
  /** A CoNLL-U empty node's DEPS, such as `3:nsubj|5.1:conj`; the heads are the file's own ids. */
  deps?: string;
  /** UTF-16 offsets into the document's text, where it has one; `end` is exclusive. */
  start?: number;
  end?: number;
  /**
   * On the first word of a CoNLL-U multiword token, such as `del` for `de el`: its written form and
   * its number of words. Words that are not literally part of it all share its offsets.
   */
  multiword?: { form: string; words: number };
}

export interface Sentence {
  tokens: Token[];
  speaker?: string;
  /** The comment lines before a CoNLL-U sentence, as written. */
  comments?: string[];
  /** The line of the first token in the file that it was read from. */
  line?: number;
}

/** Token positions counted from 0 through the whole document, both inclusive. */
export interface Span {
  first: number;
  last: number;
}

export type MentionType =
  'name' | 'nominal' | 'pronoun' | 'possessive' | 'relative' | 'reflexive' | 'zero' | 'other';

export interface Mention extends Span {
  /** The position of the head token. */
  head?: number;
  /** The pieces of a discontinuous mention; `first` and `last` then enclose them all. */
  parts?: Span[];
  /**
   * Set by the resolver. A `zero` mention is a dropped subject: its span is the empty token if the
   * document has one, and otherwise its verb.
   */
  type?: MentionType;
  /** Set by the resolver: the earlier mention of the same entity that this one was linked to. */
  antecedent?: Mention;
  /** Set by the resolver: the probability, from 0 to 1, that the link joins the right entity. */
  confidence?: number;
}

export interface Entity {
  id: string;
  mentions: Mention[];
}

export interface Document {
  id: string;
  sentences: Sentence[];
  entities: Entity[];
  /** The raw text. A document read from plain text has no sentences until it is annotated. */
  text?: string;
  /** Where it was read from. */
  file?: string;
  line?: number;
}

export function tokensOf(document: Pick<Document, 'sentences'>): Token[] {
  return document.sentences.flatMap((sentence) => sentence.tokens);
}

/** Document order: by first token, and the longer of two spans that start together first. */
export function compareSpans(a: Span, b: Span): number {
  return a.first - b.first || b.last - a.last;
}

/** One number for each distinct span, exact for documents of up to 2^26 tokens. */
export function spanKey({ first, last }: Span): number {
  return (last - first) * 2 ** 26 + first;
}
