// Error analysis after Durrett and Klein 2013: each mention is judged once, by what precedes it.
import {
  compareSpans,
  tokensOf,
  type Document,
  type Mention,
  type MentionType,
  type Span,
} from '../document/document.js';
import type { Entities } from './entities.js';
import type { AlignedDocument } from './score.js';

/** Given a document, returns a function that describes its spans. */
export type Describer = (document: Document) => (span: Span) => { head: number; type: MentionType };

export const ERROR_KINDS = [
  'missedMention',
  'spuriousMention',
  'missedLink',
  'falseLink',
  'wrongLink',
] as const;
export type ErrorKind = (typeof ERROR_KINDS)[number];

export interface FoundError {
  kind: ErrorKind;
  type: MentionType;
  document: Document;
  mention: Place;
  /** The nearest antecedent in the key. */
  expected?: Place;
  /** The nearest antecedent in the response. */
  chosen?: Place;
  /** For a mention error: the other side's unmatched mention with the same head. */
  otherBoundary?: Place;
}

export interface Place {
  /** Counted from 1. */
  sentence: number;
  /** The span in brackets, among its neighbouring words. */
  context: string;
}

export interface Findings {
  errors: FoundError[];
  /** One entry for each mention that could have been an error of that kind. */
  chances: { kind: ErrorKind; type: MentionType }[];
}

/** One side of a document, indexed. */
function indexSide(document: Document, entities: Entities, describer: Describer) {
  const describe = describer(document);
  const placeOf = placer(document);
  const chains = entities.map((entity) => entity.toSorted(compareSpans));
  const entries = chains.flatMap((chain, entity) =>
    chain.map((mention, i) => {
      const previous = i > 0 ? chain[i - 1] : undefined;
      return { mention, entity, previous, ...describe(mention) };
    }),
  );
  return { entries, placeOf: (span?: Span) => span && placeOf(span) };
}

export function findErrors(aligned: AlignedDocument, describer: Describer): Findings {
  const { documents, alignment } = aligned;
  const document = documents.key;
  // A bare answer has no words or tags, so the key describes both sides whenever positions agree.
  const samePositions = document.sentences.every(
    ({ tokens }, i) => tokens.length === documents.response.sentences[i]?.tokens.length,
  );
  const describeKey = describer(document);
  const key = indexSide(document, aligned.key, () => describeKey);
  const response = samePositions
    ? indexSide(document, aligned.response, () => describeKey)
    : indexSide(documents.response, aligned.response, describer);

  const findings: Findings = { errors: [], chances: [] };
  type Details = Omit<FoundError, 'kind' | 'type' | 'document' | 'mention'> & { mention?: Place };
  const judge = (kind: ErrorKind, type: MentionType, fault: Details | false) => {
    findings.chances.push({ kind, type });
    if (fault && fault.mention) {
      findings.errors.push({ kind, type, document, ...fault, mention: fault.mention });
    }
  };

  const found = new Set(alignment.values());
  const unmatchedByHead = (side: typeof key, matched: { has(mention: Mention): boolean }) =>
    new Map(
      side.entries
        .filter(({ mention }) => samePositions && !matched.has(mention))
        .map(({ head, mention }) => [head, mention]),
    );
  const [missed, spurious] = [unmatchedByHead(key, found), unmatchedByHead(response, alignment)];
  for (const { mention, type, head } of key.entries) {
    judge(
      'missedMention',
      type,
      !found.has(mention) && {
        mention: key.placeOf(mention),
        otherBoundary: response.placeOf(spurious.get(head)),
      },
    );
  }

  const keyEntries = new Map(key.entries.map((entry) => [entry.mention, entry]));
  const keyEntitiesSoFar = new Set<number>();
  for (const { mention, previous, head, type } of response.entries) {
    const match = alignment.get(mention);
    const truth = match && keyEntries.get(match);
    const linkFault = () => ({
      mention: response.placeOf(mention),
      expected: key.placeOf(truth?.previous),
      chosen: response.placeOf(previous),
    });
    judge(
      'spuriousMention',
      type,
      !truth && {
        mention: response.placeOf(mention),
        otherBoundary: key.placeOf(missed.get(head)),
      },
    );
    if (!previous) keyEntitiesSoFar.clear();
    if (previous) judge('falseLink', type, !truth?.previous && linkFault());
    if (truth?.previous) {
      judge('missedLink', type, !previous && linkFault());
      judge('wrongLink', type, !!previous && !keyEntitiesSoFar.has(truth.entity) && linkFault());
    }
    if (truth) keyEntitiesSoFar.add(truth.entity);
  }
  return findings;
}

const CONTEXT_WORDS = 5;
const LONGEST_SHOWN = 14;

function placer(document: Document): (span: Span) => Place {
  const forms = tokensOf(document).map((token) => (token.empty ? '∅' : token.form));
  const sentenceOf = document.sentences.flatMap(({ tokens }, i) => tokens.map(() => i + 1));
  return ({ first, last }) => {
    const sentence = sentenceOf[first];
    const around = (start: number, end: number) =>
      forms.slice(start, end).filter((_, i) => sentenceOf[start + i] === sentence);
    const words = forms.slice(first, last + 1);
    if (words.length > LONGEST_SHOWN)
      words.splice(LONGEST_SHOWN - 5, words.length - LONGEST_SHOWN + 1, '…');
    const before = around(Math.max(0, first - CONTEXT_WORDS), first);
    const after = around(last + 1, last + 1 + CONTEXT_WORDS);
    return { sentence, context: [...before, `[${words.join(' ')}]`, ...after].join(' ') };
  };
}
