import { ROLES } from '../../languages/categories.js';
import type { Reach } from '../mentions/candidates.js';
import { bucketer, indexer, type FlagFeature } from './feature.js';

const roleIndex = indexer(ROLES);
const lengthBucket = bucketer(1, 2, 3, 4, 5, 7, 10, 15, 25);
const sizeBucket = bucketer(1, 2, 4, 8, 16);

const roleAt = ({ words }: Reach, position: number) =>
  position < 0 ? 0 : 1 + roleIndex(words[position].role);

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

function nextPhraseAttachment(reach: Reach): number {
  const phrase = nextPhrase(reach);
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

function pastSubtree({ subtrees, head, edge, direction }: Reach): number {
  return direction < 0 ? subtrees.first[head] - edge : edge - subtrees.last[head];
}

function nameEdge({ words, head, edge, outside }: Reach): number {
  const { name } = words[edge];
  if (!name) return 0;
  const cut = outside >= 0 && words[outside].name === name;
  return 1 + +cut + 2 * +(words[head].name === name);
}

/** What lies between a head and a possible edge, and just past it. */
export const EDGE_FEATURES: FlagFeature<Reach>[] = [
  { name: 'length', size: 10, value: (r) => 1 + lengthBucket(Math.abs(r.edge - r.head)) },
  {
    name: 'subtreeLeftOut',
    size: 6,
    value: (r) => (pastSubtree(r) > 0 ? 0 : 1 + sizeBucket(-pastSubtree(r))),
  },
  { name: 'pastSubtree', size: 5, value: (r) => sizeBucket(pastSubtree(r)) },
  { name: 'lastChildRole', size: ROLES.length, value: (r) => roleAt(r, r.lastChild) },
  { name: 'nextPhraseRole', size: ROLES.length, value: (r) => roleAt(r, nextPhrase(r)) },
  { name: 'nextPhraseAttachment', size: 7, value: nextPhraseAttachment },
  { name: 'strays', size: 3, value: (r) => Math.min(r.strays, 3) },
  { name: 'firstStrayRole', size: ROLES.length, value: (r) => roleAt(r, r.firstStray) },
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
