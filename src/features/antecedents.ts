import { hashString, mix } from '../base/hash.js';
import { FUNCTION, KIND, type Profile } from './profile.js';
import { definitenessIndex } from './word-features.js';

// Candidates are a window of recent mentions plus the latest few under each of the anaphor's keys,
// so their number is bounded while links across a whole novel stay possible.

const PRONOUN_WINDOW = 22;
const PHRASE_WINDOW = 9;
const BOUND_WINDOW = 8;
const MOST_KEY_WORDS = 5;
const DEFINITE = (['definite', 'demonstrative', 'possessive'] as const).map(definitenessIndex);

const KEY = {
  word: 1,
  text: 2,
  initials: 3,
  acronym: 4,
  participant: 5,
  personal: 6,
  named: 7,
  subject: 8,
  ending: 9,
  synset: 10,
  category: 11,
  nounPhrase: 12,
  human: 13,
  beginning: 14,
};

/** A key, and how many of the latest mentions filed under it to take. */
type Lookup = [key: number, count: number];

const endingOf = ({ headLemma }: Profile) =>
  mix(
    mix(headLemma.charCodeAt(headLemma.length - 1), headLemma.charCodeAt(headLemma.length - 2)),
    mix(headLemma.charCodeAt(headLemma.length - 3), headLemma.charCodeAt(headLemma.length - 4)),
  );

const beginningOf = ({ headLemma }: Profile) =>
  mix(KEY.beginning, hashString(headLemma.slice(0, 3)));

const wordKeys = (m: Profile) =>
  [
    m.headStem,
    ...m.coreStems.slice(0, MOST_KEY_WORDS),
    ...m.name.stems.slice(0, MOST_KEY_WORDS),
  ].map((stem) => mix(KEY.word, stem));

function keysOf(m: Profile): number[] {
  if (m.kind === KIND.relative || m.kind === KIND.reflexive) return [];
  if (m.kind === KIND.participant)
    return [
      mix(KEY.participant, m.person * 3 + m.number),
      mix(KEY.participant, mix(m.person * 3 + m.number, mix(+(m.turn > 0), m.namedSpeaker))),
    ];
  if (m.pronominal) return [mix(KEY.word, m.headStem), mix(KEY.personal, m.gender * 3 + m.number)];
  const keys = [...wordKeys(m), mix(KEY.text, m.bareText), mix(KEY.ending, endingOf(m))];
  if (m.kind !== KIND.nominal) keys.push(beginningOf(m));
  if (m.name.initials !== 0) keys.push(mix(KEY.initials, m.name.initials));
  for (const acronym of m.name.acronyms) keys.push(mix(KEY.acronym, acronym));
  if (m.name.parts.length > 0) keys.push(mix(KEY.named, 0));
  if (m.human === 1) keys.push(mix(KEY.human, 0));
  if (m.function === FUNCTION.subject) keys.push(mix(KEY.subject, 0));
  if (m.depth === 0) keys.push(mix(KEY.nounPhrase, m.number));
  if (m.sense)
    keys.push(
      mix(KEY.category, m.sense.category),
      ...m.sense.synsets.slice(0, 3).map((synset) => mix(KEY.synset, synset)),
    );
  return keys;
}

function lookupsOf(m: Profile): Lookup[] {
  if (m.kind === KIND.relative || m.kind === KIND.reflexive) return [];
  if (m.kind === KIND.participant) {
    const [any, alike] = keysOf(m);
    return [
      [any, 5],
      [alike, 3],
      [mix(KEY.participant, (3 - m.person) * 3 + m.number), 3],
      [mix(KEY.human, 0), 4],
    ];
  }
  if (m.pronominal)
    return [
      [mix(KEY.word, m.headStem), 2],
      [mix(KEY.personal, m.gender * 3 + m.number), 2],
      [mix(KEY.human, 0), 3],
      [mix(KEY.subject, 0), 4],
    ];
  const lookups: Lookup[] = [
    ...wordKeys(m).map((key, i): Lookup => [key, i === 0 ? 8 : 4]),
    [mix(KEY.text, m.bareText), 3],
    [mix(KEY.ending, endingOf(m)), 1],
  ];
  if (m.kind !== KIND.nominal) lookups.push([beginningOf(m), 2]);
  if (m.name.initials !== 0) lookups.push([mix(KEY.acronym, m.name.initials), 2]);
  for (const acronym of m.name.acronyms) lookups.push([mix(KEY.initials, acronym), 2]);
  // Only a phrase that may describe something already known needs candidates with other words.
  const mayDescribe = m.name.parts.length > 0 || DEFINITE.includes(m.definiteness);
  if (mayDescribe)
    lookups.push(
      [mix(KEY.named, 0), 6],
      [mix(KEY.subject, 0), 4],
      [mix(KEY.nounPhrase, m.number), 6],
    );
  if (m.human === 1) lookups.push([mix(KEY.human, 0), 4]);
  if (m.sense)
    lookups.push(
      [mix(KEY.category, m.sense.category), 2],
      ...m.sense.synsets.slice(0, 3).map((synset): Lookup => [mix(KEY.synset, synset), 1]),
    );
  return lookups;
}

/** For each mention, the earlier mentions that it is compared with, nearest first. */
export function* antecedentCandidates(
  profiles: readonly Profile[],
): Generator<{ antecedents: Int32Array }, void> {
  const filed = new Map<number, number[]>();
  const takenBy = new Int32Array(profiles.length).fill(-1);
  for (const mention of profiles) {
    const { index } = mention;
    const found: number[] = [];
    const take = (candidate: number) => {
      if (takenBy[candidate] !== index) found.push(candidate);
      takenBy[candidate] = index;
    };
    const bound = mention.kind === KIND.relative || mention.kind === KIND.reflexive;
    const window = bound ? BOUND_WINDOW : mention.pronominal ? PRONOUN_WINDOW : PHRASE_WINDOW;
    for (let candidate = Math.max(0, index - window); candidate < index; candidate++)
      take(candidate);
    if (mention.enclosing >= 0) take(mention.enclosing);
    for (const [key, count] of lookupsOf(mention)) {
      const list = filed.get(key);
      if (list) for (let i = Math.max(0, list.length - count); i < list.length; i++) take(list[i]);
    }
    for (const key of keysOf(mention)) {
      const list = filed.get(key);
      if (!list) filed.set(key, [index]);
      else if (list[list.length - 1] !== index) list.push(index);
    }
    yield { antecedents: new Int32Array(found).sort().reverse() };
  }
}
