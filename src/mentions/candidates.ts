import type { AdaptedDocument, Word } from '../adapt/adapted.js';
import { isNominal } from './heads.js';
import type { Subtrees } from './subtrees.js';

// A candidate mention is a head with any of its left edges and any of its right edges. The two
// sides are scored apart, so offering many edges costs their sum and not their product.

export type Direction = -1 | 1;

/** A walk outward from a head, stopped at a possible edge. */
export interface Reach {
  words: Word[];
  subtrees: Subtrees;
  direction: Direction;
  head: number;
  edge: number;
  /** The first word past the edge, or -1 at the sentence's end. */
  outside: number;
  /** The last dependent of the head that was passed, or -1. */
  lastChild: number;
  /** Words passed that the parse attaches to something behind the head or above it. */
  strays: number;
  firstStray: number;
  /** The furthest word that any word passed is attached to. */
  furthestParent: number;
  commas: number;
  openBrackets: number;
  quotationMarks: number;
  finiteVerbs: number;
  relatives: number;
  coordinators: number;
  adpositions: number;
  nominals: number;
  determiners: number;
  conjuncts: number;
  appositions: number;
}

const FURTHEST_LEFT = 14;
const FURTHEST_RIGHT = 70;
const MOST_STRAYS = 2;
const NEAR_STRAY = 4;
const MOST_INNER_EDGES = 14;
const QUOTATION_MARKS = new Set(['"', "'", '“', '”', '„', '‘', '’', '«', '»', '``', "''"]);

function headsPhrase(words: Word[], position: number): boolean {
  const word = words[position];
  if (isNominal(word) || word.wordClass === 'other') return true;
  if (word.wordClass === 'adposition' || word.wordClass === 'punctuation') return false;
  const { role } = word;
  const isArgument =
    role === 'subject' ||
    role === 'object' ||
    role === 'oblique' ||
    role === 'nounModifier' ||
    role === 'apposition';
  if (isArgument && word.verbForm !== 'finite') return true;
  const followsDeterminer = position > 0 && words[position - 1].definiteness !== 'none';
  return followsDeterminer && role !== 'modifier';
}

export function mayHeadMention(words: Word[], position: number): boolean {
  const word = words[position];
  if (headsPhrase(words, position) || word.pronoun || word.clitic || word.empty) return true;
  const { wordClass } = word;
  if (wordClass === 'verb' || wordClass === 'adjective' || wordClass === 'adverb') return true;
  return wordClass === 'auxiliary'
    ? word.verbForm === 'finite'
    : wordClass === 'determiner' && word.role !== 'determiner';
}

function pass(reach: Reach, position: number): void {
  const { words, head, direction } = reach;
  const word = words[position];
  const { wordClass, lower, parent } = word;
  reach.edge = position;
  if (wordClass === 'punctuation') {
    if (lower === ',' || lower === ';' || lower === ':') reach.commas++;
    else if (lower === '(' || lower === '[') reach.openBrackets += direction;
    else if (lower === ')' || lower === ']') reach.openBrackets -= direction;
    else if (QUOTATION_MARKS.has(lower)) reach.quotationMarks++;
    return;
  }
  if (parent === head) {
    reach.lastChild = position;
    if (word.role === 'conjunct') reach.conjuncts++;
    else if (word.role === 'apposition') reach.appositions++;
  } else if (parent < 0 || (parent - head) * direction < 0 || position === words[head].parent) {
    if (reach.strays++ === 0) reach.firstStray = position;
  } else if ((parent - reach.furthestParent) * direction > 0) reach.furthestParent = parent;
  if (word.verbForm === 'finite') reach.finiteVerbs++;
  if (word.pronoun?.kind === 'relative') reach.relatives++;
  if (wordClass === 'coordinator') reach.coordinators++;
  else if (wordClass === 'adposition') reach.adpositions++;
  else if (wordClass === 'determiner') reach.determiners++;
  else if (isNominal(word)) reach.nominals++;
}

const isVerbal = ({ wordClass }: Word) =>
  wordClass === 'verb' || wordClass === 'auxiliary' || wordClass === 'adverb';

// Past the head's subtree the parse must be wrong, so only the kinds of edge that are right
// about once in a hundred times or more on the training sets are offered there.

function mayStart({ words, head, edge, strays, finiteVerbs, subtrees }: Reach): boolean {
  const { wordClass, name, definiteness } = words[edge];
  const past = subtrees.first[head] - edge;
  if (past <= 0) return wordClass !== 'coordinator' || edge + 1 !== head;
  if (strays > 1 || finiteVerbs > 0 || (past > 1 && head - edge > 4)) return false;
  if (wordClass === 'determiner' || definiteness !== 'none') return true;
  if (name !== undefined && name === words[head].name) return true;
  return past === 1 && strays === 0 && wordClass !== 'adposition' && !isVerbal(words[edge]);
}

function mayEnd(reach: Reach): boolean {
  const { words, head, edge, outside, strays } = reach;
  const word = words[edge];
  const { wordClass, lower } = word;
  const past = edge - reach.subtrees.last[head];
  const atPause = outside < 0 || words[outside].wordClass === 'punctuation';
  if (wordClass === 'punctuation') {
    if (outside < 0 && lower === '.' && edge !== head + 1) return false;
    return strays === 0 || (strays === 1 && atPause && lower !== ',');
  }
  if (isVerbal(word)) {
    const endsRelative = reach.relatives > 0 && reach.relatives >= reach.finiteVerbs;
    return past <= 0 ? atPause || edge - head <= 2 : atPause && (strays === 0 || endsRelative);
  }
  if (atPause) return true;
  const needsMore =
    wordClass === 'adposition' ||
    wordClass === 'determiner' ||
    wordClass === 'coordinator' ||
    wordClass === 'subordinator';
  if (needsMore) return edge === head + 1 && word.parent === head;
  if (strays > 1 || (strays === 1 && (past > NEAR_STRAY || reach.finiteVerbs > 0))) return false;
  return reach.furthestParent <= edge || edge - head <= 2;
}

/** Calls `visit` at each possible edge on one side of a head, nearest first, reusing one object. */
export function visitEdges(
  document: AdaptedDocument,
  subtrees: Subtrees,
  head: number,
  direction: Direction,
  visit: (reach: Reach) => void,
): void {
  const { words } = document;
  const sentence = document.sentences[words[head].sentence];
  const limit = direction < 0 ? sentence.first : sentence.last;
  const subtreeEdge = direction < 0 ? subtrees.first[head] : subtrees.last[head];
  const reach: Reach = {
    words,
    subtrees,
    direction,
    head,
    edge: head,
    outside: head === limit ? -1 : head + direction,
    lastChild: -1,
    strays: 0,
    firstStray: -1,
    furthestParent: head,
    commas: 0,
    openBrackets: 0,
    quotationMarks: 0,
    finiteVerbs: 0,
    relatives: 0,
    coordinators: 0,
    adpositions: 0,
    nominals: 0,
    determiners: 0,
    conjuncts: 0,
    appositions: 0,
  };
  visit(reach);
  const word = words[head];
  if (word.empty) return;
  // Other words stand for a mention alone or, like a clause, with all that is under them.
  const phrasal = headsPhrase(words, head) && word.pronoun?.kind !== 'possessive';
  const furthest = direction < 0 && phrasal ? FURTHEST_LEFT : FURTHEST_RIGHT;
  const steps = Math.min(Math.abs((phrasal ? limit : subtreeEdge) - head), furthest);
  let offered = 0;
  for (let step = 1; step <= steps; step++) {
    const position = head + step * direction;
    pass(reach, position);
    const pastSubtree = (position - subtreeEdge) * direction;
    if (pastSubtree > 0 && (reach.strays > MOST_STRAYS || offered > MOST_INNER_EDGES)) return;
    reach.outside = position === limit ? -1 : position + direction;
    const wanted =
      pastSubtree === 0 ||
      (phrasal &&
        (offered < MOST_INNER_EDGES || pastSubtree === 1) &&
        (direction < 0 ? mayStart(reach) : mayEnd(reach)));
    if (!wanted) continue;
    offered++;
    visit(reach);
  }
}
