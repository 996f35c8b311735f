import { ROLES } from '../../languages/categories.js';
import { mix } from '../base/hash.js';
import type { Reach } from '../mentions/candidates.js';
import { isContentWord, type Context } from './context.js';
import { bucketer, type FlagFeature, type HashedFeature } from './feature.js';

const lengthBucket = bucketer(1, 2, 3, 4, 5, 7, 10, 15, 25);
const sizeBucket = bucketer(1, 2, 4, 8, 16);

const roleAt = ({ context }: EdgeFacts, position: number) =>
  position < 0 ? 0 : 1 + context.role[position];

/** The highest word of the phrase that begins past the edge, skipping one punctuation mark. */
function nextPhrase({ words, subtrees, direction, outside, head }: Reach): number {
  if (outside < 0) return -1;
  const start = words[outside].wordClass === 'punctuation' ? outside + direction : outside;
  if (start < 0 || start >= words.length || words[start].sentence !== words[head].sentence)
    return -1;
  const nearEdges = direction < 0 ? subtrees.last : subtrees.first;
  let top = start;
  for (let steps = 0; steps < 4; steps++) {
    const { parent } = words[top];
    if (parent < 0 || nearEdges[parent] !== start) break;
    top = parent;
  }
  return top;
}

function attachmentOf(reach: Reach, phrase: number): number {
  if (phrase < 0) return 0;
  const { words, head, edge, direction } = reach;
  const { parent } = words[phrase];
  if (parent === head) return 1;
  if (parent === edge) return 2;
  if (parent >= 0 && (parent - edge) * direction > 0) return 3;
  if (parent >= 0 && (parent - head) * direction > 0) return 4;
  if (phrase === words[head].parent) return 5;
  return parent === words[head].parent ? 6 : 7;
}

/** What several features of one edge need. */
export interface EdgeFacts {
  /** The phrase that the edge leaves out, or -1, with its role and where it is attached. */
  phrase: number;
  phraseRole: number;
  attachment: number;
  /** How many words the edge lies past the head's subtree; negative inside it. */
  past: number;
  /** How the edge stands to the parse, in one number. */
  fit: number;
  context: Context;
}

export function describeEdge(reach: Reach, context: Context): EdgeFacts {
  const { subtrees, head, edge, direction, strays } = reach;
  const phrase = nextPhrase(reach);
  const past = direction < 0 ? subtrees.first[head] - edge : edge - subtrees.last[head];
  return {
    phrase,
    phraseRole: phrase < 0 ? 0 : 1 + context.role[phrase],
    attachment: attachmentOf(reach, phrase),
    past,
    fit: Math.sign(past) + 4 * Math.min(strays, 2) + 16 * +(edge === head),
    context,
  };
}

function nameEdge({ words, head, edge, outside }: Reach): number {
  const { name } = words[edge];
  if (!name) return 0;
  const cut = outside >= 0 && words[outside].name === name;
  return 1 + +cut + 2 * +(words[head].name === name);
}

/** What lies between a head and a possible edge, and just past it. */
export const EDGE_FEATURES: FlagFeature<Reach, EdgeFacts>[] = [
  { name: 'length', size: 10, value: (r) => 1 + lengthBucket(Math.abs(r.edge - r.head)) },
  {
    name: 'subtreeLeftOut',
    size: 6,
    value: (_, e) => (e.past > 0 ? 0 : 1 + sizeBucket(-e.past)),
  },
  { name: 'pastSubtree', size: 5, value: (_, e) => sizeBucket(e.past) },
  { name: 'lastChildRole', size: ROLES.length, value: (r, e) => roleAt(e, r.lastChild) },
  { name: 'nextPhraseRole', size: ROLES.length, value: (_, e) => e.phraseRole },
  { name: 'nextPhraseAttachment', size: 7, value: (_, e) => e.attachment },
  { name: 'strays', size: 3, value: (r) => Math.min(r.strays, 3) },
  { name: 'firstStrayRole', size: ROLES.length, value: (r, e) => roleAt(e, r.firstStray) },
  { name: 'cutsPhrase', size: 1, value: (r) => +((r.furthestParent - r.edge) * r.direction > 0) },
  { name: 'nameEdge', size: 4, value: nameEdge },
  { name: 'commas', size: 4, value: (r) => Math.min(r.commas, 4) },
  {
    name: 'openBrackets',
    size: 2,
    value: (r) => (r.openBrackets > 0 ? 1 : r.openBrackets < 0 ? 2 : 0),
  },
  {
    name: 'quotationMarks',
    size: 2,
    value: (r) => (r.quotationMarks === 0 ? 0 : 1 + (r.quotationMarks % 2)),
  },
  { name: 'finiteVerbs', size: 2, value: (r) => Math.min(r.finiteVerbs, 2) },
  {
    name: 'relativeClauses',
    size: 3,
    value: (r) => (r.relatives === 0 ? 0 : 2 + Math.sign(r.finiteVerbs - r.relatives)),
  },
  { name: 'coordinators', size: 2, value: (r) => Math.min(r.coordinators, 2) },
  { name: 'adpositions', size: 3, value: (r) => Math.min(r.adpositions, 3) },
  { name: 'nominals', size: 3, value: (r) => Math.min(r.nominals, 3) },
  { name: 'determiners', size: 2, value: (r) => Math.min(r.determiners, 2) },
  { name: 'conjuncts', size: 2, value: (r) => Math.min(r.conjuncts, 2) },
  { name: 'appositions', size: 1, value: (r) => +(r.appositions > 0) },
  { name: 'sentenceEdge', size: 1, value: (r) => +(r.outside < 0) },
];

/** A word's class, or for a punctuation mark the mark itself. */
function sortAt({ context }: EdgeFacts, position: number): number {
  if (position < 0 || position >= context.words.length) return -1;
  return context.words[position].wordClass === 'punctuation'
    ? context.lower[position]
    : context.wordClass[position];
}

function nextWord({ outside, words }: Reach, facts: EdgeFacts): number {
  const isOpenClass =
    outside < 0 || isContentWord(words[outside]) || words[outside].wordClass === 'verb';
  return isOpenClass ? sortAt(facts, outside) : facts.context.lower[outside];
}

const pairedMarks = ({ commas, openBrackets, quotationMarks }: Reach) =>
  (commas % 2) + 2 * Math.sign(openBrackets) + 8 * (quotationMarks % 2);

/** Conjunctions, each with a weight of its own in the detector's linear part. */
export const EDGE_PATTERNS: HashedFeature<Reach, EdgeFacts>[] = [
  { name: 'bothSides', value: (r, e) => mix(e.fit, mix(sortAt(e, r.edge), sortAt(e, r.outside))) },
  { name: 'phrase', value: (_, e) => mix(e.fit, e.phraseRole * 8 + e.attachment) },
  { name: 'marks', value: (r, e) => mix(e.fit, mix(sortAt(e, r.edge), pairedMarks(r))) },
  { name: 'nextWord', value: (r, e) => mix(e.fit, nextWord(r, e)) },
  {
    name: 'nextTwo',
    value: (r, e) =>
      r.outside < 0
        ? r.commas % 2
        : mix(mix(sortAt(e, r.outside), sortAt(e, r.outside + r.direction)), r.commas % 2),
  },
  {
    name: 'stray',
    value: (r, e) => mix(e.fit, roleAt(e, r.firstStray) * 16 + lengthBucket(Math.abs(e.past))),
  },
  {
    name: 'lastChild',
    value: (r, e) => mix(e.fit, mix(sortAt(e, r.head), roleAt(e, r.lastChild))),
  },
  { name: 'headRole', value: (r, e) => mix(e.fit, mix(roleAt(e, r.head), sortAt(e, r.outside))) },
];
