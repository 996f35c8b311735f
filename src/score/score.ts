import { CorefError, type WarningHandler } from '../base/errors.js';
import type { Document } from '../document/document.js';
import { alignExactly, overlapUnder, type Alignment } from './alignment.js';
import { alignCorefud, MATCHES, type Match } from './corefud.js';
import { countsOf, SCORERS, scoresOf, type Counts, type Scorer, type Scores } from './counts.js';
import { entitiesToScore, type Entities } from './entities.js';
import {
  checkTokenCounts,
  haveSameWordCounts,
  pairDocuments,
  type DocumentPair,
} from './pairing.js';
import { alignPartially, semevalBlancSides } from './semeval.js';

export type { Match } from './corefud.js';
export type { Scorer, Scores } from './counts.js';
export type { Measure } from './tally.js';

export interface ScoreOptions {
  /** `conll` (v8.01, the default), `semeval` (v1.04) or `corefud`. */
  scorer?: Scorer;
  /** Whether entities of one mention count. By default they do, except under `corefud`. */
  singletons?: boolean;
  /** How `corefud` matches mentions; by `head` unless told otherwise. */
  match?: Match;
  onWarning?: WarningHandler;
}

/** Scores a response against a key. Documents pair by id, and their token counts must agree. */
export function scoreDocuments(
  key: readonly Document[],
  response: readonly Document[],
  options: ScoreOptions = {},
): Scores {
  const counts = alignDocuments(key, response, options).map(countDocument);
  return scoresOf(counts, rulesOf(options).scorer);
}

export interface Rules {
  scorer: Scorer;
  singletons: boolean;
  match?: Match;
}

/** Checks the options and fills in the scorer's defaults. */
export function rulesOf({ scorer = 'conll', singletons, match }: ScoreOptions): Rules {
  const refuse = (reason: string) => new CorefError('BAD_OPTION', reason);
  if (!SCORERS.includes(scorer)) throw refuse(`scorer must be one of ${SCORERS.join(', ')}`);
  if (match && !MATCHES.includes(match)) throw refuse(`match must be ${MATCHES.join(' or ')}`);
  if (scorer === 'corefud') {
    return { scorer, singletons: singletons ?? false, match: match ?? 'head' };
  }
  if (match) throw refuse(`match applies to the corefud scorer only, not to ${scorer}`);
  return { scorer, singletons: singletons ?? true };
}

/** A key document and its response, with the mentions that the scorer takes to be the same. */
export interface AlignedDocument {
  scorer: Scorer;
  documents: DocumentPair;
  key: Entities;
  response: Entities;
  alignment: Alignment;
  /** The points earned in mention detection, where a partial match is worth half. */
  detected: number;
}

/** One result for each key document, in the key's order. */
export function alignDocuments(
  keyDocuments: readonly Document[],
  responseDocuments: readonly Document[],
  options: ScoreOptions = {},
): AlignedDocument[] {
  const { scorer, singletons, match } = rulesOf(options);
  const { onWarning } = options;
  return pairDocuments(keyDocuments, responseDocuments, onWarning).map((documents) => {
    if (scorer !== 'corefud' || !haveSameWordCounts(documents)) checkTokenCounts(documents);
    const key = entitiesToScore(documents.key, singletons, onWarning);
    const response = entitiesToScore(documents.response, singletons, onWarning);
    const alignment = match
      ? alignCorefud(documents, key, response, match)
      : alignExactly(key, response);
    let detected = alignment.size;
    if (scorer === 'semeval')
      detected += alignPartially(alignment, documents.key, key, response) / 2;
    return { scorer, documents, key, response, alignment, detected };
  });
}

export function countDocument({
  scorer,
  key,
  response,
  alignment,
  detected,
}: AlignedDocument): Counts {
  const overlap = overlapUnder(alignment, key, response);
  const counts = countsOf(overlap);
  return {
    ...counts,
    mentions: { ...counts.mentions, recalled: detected, correct: detected },
    ...(scorer === 'semeval' && semevalBlancSides(overlap)),
  };
}
