import { hashString, mix } from '../base/hash.js';
import { FUNCTION, KIND, type Profile } from './profile.js';
import { definitenessIndex } from './category-numbers.js';

// Candidates are a window of recent mentions plus the latest few under each of the anaphor's keys,
// so their number is bounded while links across a whole novel stay possible.

const PRONOUN_WINDOW = 22;
const PHRASE_WINDOW = 6;
const NEW_PHRASE_WINDOW = 4;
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
interface Lookup {
  key: number;
  count: number;
}

const latest = (count: number, key: number): Lookup => ({ key, count });

/** Only a phrase that may describe something already known needs candidates with other words. */
const mayDescribe = (m: Profile) => m.name.parts.length > 0 || DEFINITE.includes(m.definiteness);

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
      latest(5, any),
      latest(3, alike),
      latest(3, mix(KEY.participant, (3 - m.person) * 3 + m.number)),
      latest(4, mix(KEY.human, 0)),
    ];
  }
  if (m.pronominal)
    return [
      latest(2, mix(KEY.word, m.headStem)),
      latest(2, mix(KEY.personal, m.gender * 3 + m.number)),
      latest(3, mix(KEY.human, 0)),
      latest(4, mix(KEY.subject, 0)),
    ];
  const lookups: Lookup[] = [
    ...wordKeys(m).map((key, i) => latest(i === 0 ? 8 : 4, key)),
    latest(3, mix(KEY.text, m.bareText)),
    latest(1, mix(KEY.ending, endingOf(m))),
  ];
  if (m.kind !== KIND.nominal) lookups.push(latest(2, beginningOf(m)));
  if (m.name.initials !== 0) lookups.push(latest(2, mix(KEY.acronym, m.name.initials)));
  for (const acronym of m.name.acronyms) lookups.push(latest(2, mix(KEY.initials, acronym)));
  if (mayDescribe(m))
    lookups.push(
      latest(6, mix(KEY.named, 0)),
      latest(4, mix(KEY.subject, 0)),
      latest(6, mix(KEY.nounPhrase, m.number)),
    );
  if (m.human === 1) lookups.push(latest(4, mix(KEY.human, 0)));
  if (m.sense)
    lookups.push(
      latest(2, mix(KEY.category, m.sense.category)),
      ...m.sense.synsets.slice(0, 3).map((synset) => latest(1, mix(KEY.synset, synset))),
    );
  return lookups;
}

/** A phrase that introduces something new looks back only for an apposition or a subject. */
function windowOf(m: Profile): number {
  if (m.kind === KIND.relative || m.kind === KIND.reflexive) return BOUND_WINDOW;
  if (m.pronominal) return PRONOUN_WINDOW;
  return mayDescribe(m) ? PHRASE_WINDOW : NEW_PHRASE_WINDOW;
}

/** The mentions so far, filed under their keys. */
class MentionIndex {
  private readonly filed = new Map<number, number[]>();
  private readonly takenBy: Int32Array;

  constructor(count: number) {
    this.takenBy = new Int32Array(count).fill(-1);
  }

  /** Nearest first. */
  candidatesFor(mention: Profile): number[] {
    const { index } = mention;
    const start = Math.max(0, index - windowOf(mention));
    const found: number[] = [];
    for (let candidate = index - 1; candidate >= start; candidate--) found.push(candidate);
    if (mention.enclosing >= 0 && mention.enclosing < start)
      this.take(mention.enclosing, index, found);
    for (const { key, count } of lookupsOf(mention)) {
      const list = this.filed.get(key) ?? [];
      for (let i = Math.max(0, list.length - count); i < list.length && list[i] < start; i++)
        this.take(list[i], index, found);
    }
    return found;
  }

  file(mention: Profile): void {
    for (const key of keysOf(mention)) {
      const list = this.filed.get(key);
      if (!list) this.filed.set(key, [mention.index]);
      else if (list[list.length - 1] !== mention.index) list.push(mention.index);
    }
  }

  private take(candidate: number, anaphor: number, found: number[]): void {
    if (this.takenBy[candidate] === anaphor) return;
    this.takenBy[candidate] = anaphor;
    let place = found.length;
    for (; place > 0 && found[place - 1] < candidate; place--) found[place] = found[place - 1];
    found[place] = candidate;
  }
}

/** For each mention but the first, the earlier mentions that it is compared with, nearest first. */
export function* antecedentCandidates(
  profiles: readonly Profile[],
): Generator<{ anaphor: number; antecedents: number[] }, void> {
  const index = new MentionIndex(profiles.length);
  for (const mention of profiles) {
    const antecedents = index.candidatesFor(mention);
    index.file(mention);
    if (antecedents.length > 0) yield { anaphor: mention.index, antecedents };
  }
}
