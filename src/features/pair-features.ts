import { relate, RELATIONS } from '../lexicon/sense.js';
import {
  abbreviates,
  agreement,
  agrees,
  bitAgreement,
  countShared,
  headResemblance,
  overlap,
} from './comparisons.js';
import type { Context } from './context.js';
import { bits, bucketer, indexer, type FlagFeature } from './feature.js';
import { FUNCTION, KIND, type Profile } from './profile.js';

/** What else the anaphor could choose, among the candidates nearer than the present one. */
export interface Rivals {
  agreeing: number;
  agreeingSubjects: number;
  sameHead: number;
  sameText: number;
  names: number;
}

export interface PairContext extends Rivals {
  context: Context;
}

/** Counts `b` among the rivals, once its own features are written. */
export function addRival(a: Profile, b: Profile, rivals: Rivals): void {
  if (agrees(a, b)) {
    rivals.agreeing++;
    if (b.function === FUNCTION.subject) rivals.agreeingSubjects++;
  }
  if (a.headStem === b.headStem) rivals.sameHead++;
  if (a.bareText === b.bareText) rivals.sameText++;
  if (b.name.parts.length > 0 && b.last < a.first) rivals.names++;
}

const sentenceBucket = bucketer(1, 2, 3, 4, 6, 10, 20, 50);
const mentionBucket = bucketer(2, 3, 4, 6, 9, 14, 22);
const gapBucket = bucketer(2, 3, 4, 7, 15);
const rivalBucket = bucketer(1, 2, 3, 6);
const relationIndex = indexer(RELATIONS);

const encloses = (outer: Profile, inner: Profile) =>
  outer.first <= inner.first && inner.last <= outer.last;
const bothPhrases = (a: Profile, b: Profile) => !a.pronominal && !b.pronominal;

function nesting(a: Profile, b: Profile): number {
  if (!encloses(b, a)) return a.enclosing >= 0 && a.enclosing === b.enclosing ? 4 : 0;
  return a.head === b.head ? 1 : a.enclosing === b.index ? 2 : 3;
}

/** Apposition, predication, coordination and binding, as the tree shows them. */
function construction(a: Profile, b: Profile, { context: { words } }: PairContext): number {
  if (a.sentence !== b.sentence) return 0;
  const { role, parent } = words[a.head];
  if (parent === b.head)
    return role === 'apposition' || role === 'namePart' ? 1 : role === 'conjunct' ? 2 : 3;
  if (words[b.head].parent === a.head) return 4;
  if (a.governor >= 0 && a.governor === b.governor) {
    if (role === 'predicate' || words[b.head].role === 'predicate') return 5;
    return b.function === FUNCTION.subject ? 6 : 7;
  }
  if (a.verb < 0) return 0;
  if (a.verb === b.governor) return b.function === FUNCTION.subject ? 8 : 9;
  if (a.verb === b.verb) return 10;
  const above = words[a.verb].parent;
  if (above === b.head) return 11;
  if (above >= 0 && above === b.governor) return b.function === FUNCTION.subject ? 12 : 13;
  return b.verb >= 0 && words[b.verb].parent === a.verb ? 14 : 0;
}

/** How many steps up from the anaphor the antecedent's governor is: near enough, c-command. */
function command(a: Profile, b: Profile, { context: { words } }: PairContext): number {
  if (a.sentence !== b.sentence || b.governor < 0) return 0;
  for (
    let steps = 1, above = a.governor;
    above >= 0 && steps < 8;
    steps++, above = words[above].parent
  ) {
    if (above === b.governor) return steps <= 2 ? 1 : steps <= 4 ? 2 : 3;
  }
  return 0;
}

function wordBetween(a: Profile, b: Profile, { context: { words } }: PairContext): number {
  if (a.first - b.last !== 2) return 0;
  const { lower, copula, wordClass } = words[b.last + 1];
  return lower === ','
    ? 1
    : lower === '(' || lower === ':'
      ? 2
      : copula
        ? 3
        : wordClass === 'coordinator'
          ? 4
          : 0;
}

function turns(a: Profile, b: Profile): number {
  if (a.turn === 0) return b.turn === 0 ? 0 : 1;
  return b.turn === 0 ? 2 : 3 + Math.min(a.turn - b.turn, 4);
}

function speakers(a: Profile, b: Profile, { context: { stem, words } }: PairContext): number {
  if (a.speaker === b.head) return a.turn > 0 ? 1 : 2;
  if (b.speaker === a.head) return b.turn > 0 ? 3 : 4;
  if (a.speaker < 0 || b.speaker < 0) return 0;
  if (a.speaker === b.speaker) return 5;
  if (a.speaker === a.head && b.speaker === b.head) return 6;
  if (stem[a.speaker] === stem[b.speaker] && !words[a.speaker].empty) return 7;
  return stem[a.speaker] === b.headStem ? 8 : 9;
}

/** Where a file names its speakers, a change of speaker is a new turn. */
function persons(a: Profile, b: Profile): number {
  if (a.person === 3 && b.person === 3) return 0;
  const swapped = a.namedSpeaker !== b.namedSpeaker && a.person < 3 && b.person < 3;
  return (a.person - 1) * 3 + (swapped ? 3 - b.person : b.person);
}

function nameEnds({ name: { stems: a } }: Profile, { name: { stems: b } }: Profile): number {
  if (a.length === 0 || b.length === 0) return 0;
  return bits(a[0] === b[0], a[a.length - 1] === b[b.length - 1]);
}

const SHORTEST_ROOT = 4;

/** An adjective that starts like a name, as "Canadian" does like "Canada"; or two such adjectives. */
function derivedFromName(a: Profile, b: Profile): number {
  if (a.kind !== KIND.other && b.kind !== KIND.other) return 0;
  if (a.first !== a.last && b.first !== b.last) return 0;
  if (
    a.headLemma.length < SHORTEST_ROOT ||
    !b.headLemma.startsWith(a.headLemma.slice(0, SHORTEST_ROOT))
  )
    return 0;
  return a.kind === KIND.name || b.kind === KIND.name ? 1 : a.kind === b.kind ? 2 : 0;
}

/** A short definite phrase, such as "the company", after a name: by how many other names are nearer. */
function describesName(a: Profile, b: Profile, { names }: PairContext): number {
  if (
    !a.brief ||
    b.name.parts.length === 0 ||
    b.last >= a.first ||
    agreement(a.number, b.number) === 2
  )
    return 0;
  return 1 + Math.min(names, 3);
}

function modifiers(a: Profile, b: Profile): number {
  if (!bothPhrases(a, b)) return 0;
  if (a.modifiers.length === 0) return b.modifiers.length === 0 ? 6 : 7;
  return b.modifiers.length === 0 ? 8 : overlap(a.modifiers, b.modifiers);
}

function headsAmongWords(a: Profile, b: Profile): number {
  if (!bothPhrases(a, b)) return 0;
  return bits(countShared(a.coreStems, b.modifiers) > 0, countShared(b.coreStems, a.modifiers) > 0);
}

function sameContext(a: Profile, b: Profile, { context: { lemma, lower } }: PairContext): number {
  const governor =
    a.governor >= 0 &&
    b.governor >= 0 &&
    a.governor !== b.governor &&
    lemma[a.governor] === lemma[b.governor];
  return bits(governor, lower[a.first - 1] === lower[b.first - 1] && a.first !== b.first);
}

function similarity(a: Profile, b: Profile, { context: { lexicon } }: PairContext): number {
  if (!lexicon || a.vectorRow < 0 || b.vectorRow < 0 || a.headStem === b.headStem) return 0;
  return (
    1 + Math.max(0, Math.min(6, Math.floor(lexicon.similarity(a.vectorRow, b.vectorRow) * 7.5)))
  );
}

function sameClass({ sense: a }: Profile, { sense: b }: Profile): number {
  return a && b ? 1 + bits(a.semanticClass === b.semanticClass, a.category === b.category) : 0;
}

/** `a` is the anaphor and `b` the candidate antecedent. */
export const PAIR_FEATURES: FlagFeature<Profile, Profile, PairContext>[] = [
  {
    name: 'sentenceDistance',
    size: 9,
    prior: [-2.5, -2.7, -3, -3.3, -3.5, -3.7, -4, -4, -4],
    value: (a, b) => 1 + sentenceBucket(a.sentence - b.sentence),
  },
  { name: 'mentionDistance', size: 7, value: (a, b) => 7 - mentionBucket(a.index - b.index) },
  {
    name: 'wordGap',
    size: 5,
    value: (a, b) => (a.first <= b.last ? 0 : 5 - gapBucket(a.first - b.last)),
  },
  { name: 'wordBetween', size: 4, value: wordBetween },
  { name: 'nesting', size: 4, value: nesting },
  { name: 'construction', size: 14, value: construction },
  { name: 'command', size: 3, value: command },
  {
    name: 'sameFunction',
    size: 2,
    value: (a, b) => (a.function !== b.function ? 0 : a.function === FUNCTION.subject ? 1 : 2),
  },
  { name: 'sameSemanticRole', size: 2, value: (a, b) => agreement(a.semanticRole, b.semanticRole) },
  { name: 'sameContext', size: 3, value: sameContext },
  {
    name: 'samePhrase',
    size: 4,
    prior: [2.5, 2, 1.5, 1],
    value: (a, b) =>
      !bothPhrases(a, b)
        ? 0
        : a.text === b.text
          ? 1
          : a.bareText === b.bareText
            ? 2
            : a.leadingText === b.leadingText
              ? 3
              : a.headStem === b.headStem
                ? 4
                : 0,
  },
  { name: 'sameHead', size: 1, value: (a, b) => +(a.headStem === b.headStem && bothPhrases(a, b)) },
  {
    name: 'samePronoun',
    size: 2,
    prior: [1.5, 0.5],
    value: (a, b) =>
      !a.pronominal || !b.pronominal
        ? 0
        : a.text === b.text
          ? 1
          : a.headStem === b.headStem
            ? 2
            : 0,
  },
  { name: 'headResemblance', size: 6, prior: [1, 1.5, 1, 1.5, 2, 1.5], value: headResemblance },
  {
    name: 'coreOverlap',
    size: 4,
    prior: [0.5, 1, 1, 0.5],
    value: (a, b) => Math.max(0, overlap(a.coreStems, b.coreStems) - 1),
  },
  {
    name: 'nameOverlap',
    size: 5,
    prior: [-1.5, 0.5, 2, 2, 2.5],
    value: (a, b) => overlap(a.name.stems, b.name.stems),
  },
  { name: 'nameEnds', size: 3, value: nameEnds },
  { name: 'acronym', size: 1, prior: [6], value: (a, b) => +abbreviates(a, b) },
  { name: 'derivedFromName', size: 2, prior: [2.5, 1], value: derivedFromName },
  {
    name: 'coordination',
    size: 3,
    prior: [-2, -1.5, 0],
    value: (a, b) => (bothPhrases(a, b) ? bits(a.coordinated, b.coordinated) : 0),
  },
  { name: 'describesName', size: 4, prior: [1.2, 0.6, 0, 0], value: describesName },
  { name: 'modifiers', size: 8, value: modifiers },
  { name: 'possessor', size: 2, value: (a, b) => agreement(a.possessor, b.possessor) },
  { name: 'adjectives', size: 2, value: (a, b) => agreement(a.adjectives, b.adjectives) },
  {
    name: 'questionsBetween',
    size: 2,
    value: (a, b, { context: { questions } }) =>
      a.person === 3 ? 0 : Math.min(2, questions[a.sentence] - questions[b.sentence]),
  },
  { name: 'headsAmongWords', size: 3, value: headsAmongWords },
  {
    name: 'innerNames',
    size: 5,
    prior: [-1.5, 0, 0.5, 0.5, 1],
    value: (a, b) => overlap(a.innerNames, b.innerNames),
  },
  {
    name: 'numerals',
    size: 5,
    prior: [-1.5, 0, 0, 0, 0.5],
    value: (a, b) => overlap(a.numerals, b.numerals),
  },
  { name: 'number', size: 2, prior: [0, -1.5], value: (a, b) => agreement(a.number, b.number) },
  { name: 'gender', size: 2, prior: [0, -0.5], value: (a, b) => bitAgreement(a.gender, b.gender) },
  { name: 'sex', size: 2, prior: [0.5, -2], value: (a, b) => agreement(a.sex, b.sex) },
  { name: 'persons', size: 8, value: persons },
  { name: 'human', size: 2, prior: [0, -0.7], value: (a, b) => agreement(a.human, b.human) },
  {
    name: 'entityType',
    size: 2,
    prior: [0.3, -0.7],
    value: (a, b) => agreement(a.entityType, b.entityType),
  },
  { name: 'turns', size: 7, value: turns },
  { name: 'speakers', size: 9, value: speakers },
  {
    name: 'agreeingRivals',
    size: 5,
    value: (a, b, c) => (agrees(a, b) ? 1 + rivalBucket(c.agreeing) : 0),
  },
  {
    name: 'subjectRivals',
    size: 3,
    value: (a, b, c) =>
      b.function === FUNCTION.subject && agrees(a, b) ? 1 + Math.min(c.agreeingSubjects, 2) : 0,
  },
  {
    name: 'headRivals',
    size: 4,
    value: (a, b, c) =>
      a.headStem !== b.headStem || c.sameHead === 0 ? 0 : 1 + bits(c.sameHead > 1, c.sameText > 0),
  },
  {
    name: 'wordnet',
    open: true,
    size: RELATIONS.length - 1,
    value: (a, b) =>
      a.sense && b.sense && a.headStem !== b.headStem ? relationIndex(relate(a.sense, b.sense)) : 0,
  },
  { name: 'similarity', open: true, size: 7, value: similarity },
  { name: 'sameClass', open: true, size: 4, value: sameClass },
];
