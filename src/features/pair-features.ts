import { relate, RELATIONS } from '../lexicon/sense.js';
import {
  abbreviates,
  agreement,
  agrees,
  bitAgreement,
  headResemblance,
  overlap,
} from './comparisons.js';
import { bits, bucketer, indexer, type FlagFeature } from './feature.js';
import { FUNCTION, type Profile } from './profile.js';
import type { PairContext } from './rivals.js';
import { persons, speakers, turns } from './speech-cues.js';
import { command, construction, nesting, wordBetween } from './syntax-cues.js';
import {
  bothPhrases,
  derivedFromName,
  describesName,
  headsAmongWords,
  modifiers,
  nameEnds,
  sameClass,
  sameContext,
  similarity,
} from './word-cues.js';

const sentenceBucket = bucketer(1, 2, 3, 4, 6, 10, 20, 50);
const mentionBucket = bucketer(2, 3, 4, 6, 9, 14, 22);
const gapBucket = bucketer(2, 3, 4, 7, 15);
const rivalBucket = bucketer(1, 2, 3, 6);
const relationIndex = indexer(RELATIONS);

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
