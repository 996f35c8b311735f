import type { Definiteness, Gender, Pronoun } from '../../languages/categories.js';
import { hashString, mix } from '../base/hash.js';
import type { MentionType } from '../document/document.js';
import type { NounSense } from '../lexicon/sense.js';
import { describeMention } from '../mentions/describe.js';
import { childWithRole } from '../mentions/heads.js';
import type { DetectedMention } from '../mentions/select.js';
import { definitenessIndex, entityTypeIndex, numberIndex } from './category-numbers.js';
import { isContentWord, type Context } from './context.js';
import { coreWords, isNameWord, nameOf, type Name } from './names.js';

export const KIND = {
  name: 0,
  nominal: 1,
  thirdPerson: 2,
  participant: 3,
  possessive: 4,
  zero: 5,
  relative: 6,
  reflexive: 7,
  otherPronoun: 8,
  other: 9,
} as const;
export const KIND_COUNT = 10;

export const FUNCTION = { other: 0, subject: 1, object: 2, oblique: 3, modifier: 4 } as const;

/** Genders as bits, so that a pronoun can allow several; 0 is unknown. */
const GENDER_BITS: Record<Gender, number> = {
  unknown: 0,
  masculine: 1,
  feminine: 2,
  common: 3,
  neuter: 4,
};

/** All that pair features need to know about one mention, as numbers where possible. */
export interface Profile extends DetectedMention {
  index: number;
  head: number;
  type: MentionType;
  kind: number;
  pronominal: boolean;
  sentence: number;
  gender: number;
  /** The referent's own gender, where a pronoun, title or given name tells it. */
  sex: number;
  number: number;
  person: number;
  polite: boolean;
  /** 0 unknown, 1 a person, 2 not a person. */
  human: number;
  entityType: number;
  definiteness: number;
  coordinated: boolean;
  /** A definite or demonstrative noun phrase with no name and at most one other content word. */
  brief: boolean;
  function: number;
  /** The word that the mention depends on, and the verb of its clause; -1 for none. */
  governor: number;
  verb: number;
  semanticRole: number;
  /** Hashes: all the words; those without determiners; those up to the head; the head's stem. */
  text: number;
  bareText: number;
  leadingText: number;
  headStem: number;
  headLemma: string;
  /** Stems of the head and its appositions, then of the other content words, by sort. */
  coreStems: number[];
  modifiers: number[];
  innerNames: number[];
  numerals: number[];
  name: Name;
  /** Hashes of the owner and of the adjectives beside the head; 0 for none. */
  possessor: number;
  adjectives: number;
  turn: number;
  speaker: number;
  /** A hash of the speaker that the file names, or 0. */
  namedSpeaker: number;
  sense: NounSense | undefined;
  vectorRow: number;
  /** How many mentions enclose it, and the nearest of them or -1. */
  depth: number;
  enclosing: number;
  /** How many mentions back the nearest one with its head is, or 0; and how many came before. */
  sameHeadDistance: number;
  sameHeadCount: number;
}

const MOST_WORDS_READ = 40;

function kindOf(type: MentionType, pronoun: Pronoun | undefined): number {
  if (type === 'name' || type === 'nominal' || type === 'other' || type === 'relative')
    return KIND[type];
  if (pronoun?.person === 1 || pronoun?.person === 2) return KIND.participant;
  if (type !== 'pronoun') return KIND[type];
  return pronoun?.kind === 'personal' ? KIND.thirdPerson : KIND.otherPronoun;
}

function definitenessOf({ words, document }: Context, head: number, first: number): Definiteness {
  if (first < head && words[first].definiteness !== 'none') return words[first].definiteness;
  for (const child of document.children[head]) {
    if (child > head) break;
    if (words[child].definiteness !== 'none') return words[child].definiteness;
    if (words[child].role === 'possessor') return 'possessive';
  }
  return 'none';
}

function syntaxOf({ words }: Context, head: number, type: MentionType) {
  const word = words[head];
  if (word.verbForm !== 'none' && (type === 'zero' || type === 'pronoun')) {
    const verb = word.role === 'auxiliary' && word.parent >= 0 ? word.parent : head;
    return { function: type === 'zero' ? FUNCTION.subject : FUNCTION.object, governor: verb, verb };
  }
  const { role, parent: governor } =
    word.role === 'conjunct' && word.parent >= 0 ? words[word.parent] : word;
  let verb = governor;
  for (let steps = 0; verb >= 0 && words[verb].verbForm === 'none' && steps < 8; steps++)
    verb = words[verb].parent;
  let grammaticalFunction: number = FUNCTION.other;
  if (role === 'subject' || role === 'oblique') grammaticalFunction = FUNCTION[role];
  else if (role === 'object' || role === 'indirectObject') grammaticalFunction = FUNCTION.object;
  else if (
    role === 'nounModifier' ||
    role === 'possessor' ||
    role === 'compound' ||
    role === 'determiner'
  )
    grammaticalFunction = FUNCTION.modifier;
  return { function: grammaticalFunction, governor, verb };
}

function wordsOf(context: Context, { first, last }: DetectedMention, head: number, core: number[]) {
  const { words, lower, stem } = context;
  const found = {
    text: 0,
    bareText: 0,
    leadingText: 0,
    adjectives: 0,
    modifiers: [] as number[],
    innerNames: [] as number[],
    numerals: [] as number[],
  };
  for (let position = first; position <= Math.min(last, first + MOST_WORDS_READ); position++) {
    const word = words[position];
    if (word.wordClass === 'punctuation') continue;
    found.text = mix(found.text, lower[position]);
    const functional =
      word.wordClass === 'determiner' ||
      word.wordClass === 'adposition' ||
      word.wordClass === 'particle';
    if (!functional || position === head) found.bareText = mix(found.bareText, stem[position]);
    if (position <= head) found.leadingText = found.bareText;
    if (word.wordClass === 'number') found.numerals.push(lower[position]);
    if (!isContentWord(word) || core.includes(position)) continue;
    found.modifiers.push(stem[position]);
    if (word.parent === head && (word.role === 'modifier' || word.role === 'compound'))
      found.adjectives = mix(found.adjectives, stem[position]);
    if (isNameWord(context, position)) found.innerNames.push(stem[position]);
  }
  return found;
}

function sexOf({ words, lexicon }: Context, core: number[], head: number, name: Name): number {
  const told = [head, ...core, head - 1].find(
    (position) =>
      position >= 0 &&
      words[position].personGender &&
      (position === head || words[position].title || core.includes(position)),
  );
  const gender = told === undefined ? undefined : words[told].personGender;
  if (gender && gender !== 'unknown' && gender !== 'common') return GENDER_BITS[gender];
  const given = name.parts.length > 0 ? lexicon?.nameGender(name.parts[0]) : undefined;
  return GENDER_BITS[given ?? 'unknown'];
}

function profileOf(context: Context, mention: DetectedMention, index: number): Profile {
  const { document, words, stem } = context;
  const { head, type, pronoun } = describeMention(document, mention);
  const word = words[head];
  const core = coreWords(context, head, mention);
  const name = nameOf(context, core);
  const conjunct = childWithRole(document, head, 'conjunct');
  const coordinated = conjunct > head && conjunct <= mention.last;
  const entityType = (word.name ?? words[name.position]?.name)?.type ?? 'none';
  const sense = context.senses[head];
  const pronominal = type !== 'name' && type !== 'nominal' && type !== 'other';
  const kind = kindOf(type, pronoun);
  const pronounGender = pronoun?.genders.reduce((all, gender) => all | GENDER_BITS[gender], 0);
  const sex = pronominal ? (pronounGender ?? 0) : sexOf(context, core, head, name);
  const isPerson =
    kind === KIND.participant ||
    entityType === 'person' ||
    (!pronominal && sex !== 0) ||
    word.personGender !== undefined ||
    (sense?.animacy ?? 0) >= 3;
  const isThing = entityType !== 'none' || (type === 'nominal' && sense?.animacy === 0);
  const syntax = syntaxOf(context, head, type);
  const content = wordsOf(context, mention, head, core);
  const definiteness = definitenessOf(context, head, mention.first);
  const possessor = pronominal ? -1 : childWithRole(document, head, 'possessor');
  const namedSpeaker = document.sentences[word.sentence].speaker;
  // A dropped subject or a clitic is not the word that it is written on.
  const standIn =
    pronoun && (!word.pronoun || word.empty)
      ? mix(pronoun.person * 8 + (pronounGender ?? 0), hashString(type + pronoun.number))
      : undefined;
  return {
    first: mention.first,
    last: mention.last,
    probability: mention.probability,
    index,
    head,
    type,
    kind,
    pronominal,
    sentence: word.sentence,
    gender: pronounGender ?? (coordinated ? 0 : GENDER_BITS[word.gender]),
    sex: sex === 1 || sex === 2 ? sex : 0,
    number: numberIndex(coordinated ? 'plural' : (pronoun?.number ?? word.number)),
    person: pronoun?.person || 3,
    polite: pronoun?.polite ?? false,
    human: isPerson ? 1 : isThing ? 2 : 0,
    entityType: entityTypeIndex(entityType),
    definiteness: definitenessIndex(definiteness),
    coordinated,
    brief:
      type === 'nominal' &&
      (definiteness === 'definite' || definiteness === 'demonstrative') &&
      content.modifiers.length <= 1 &&
      content.innerNames.length + name.parts.length === 0,
    function: syntax.function,
    governor: syntax.governor,
    verb: syntax.verb,
    semanticRole: word.semanticRole ? hashString(word.semanticRole) : 0,
    text: standIn ?? content.text,
    bareText: standIn ?? content.bareText,
    leadingText: standIn ?? (coordinated ? content.bareText : content.leadingText),
    headStem: standIn ?? (coordinated ? mix(stem[head], stem[conjunct]) : stem[head]),
    headLemma: word.lemma,
    coreStems: pronominal
      ? []
      : core.filter((position) => isContentWord(words[position])).map((position) => stem[position]),
    modifiers: content.modifiers,
    innerNames: content.innerNames,
    numerals: content.numerals,
    name,
    possessor: possessor < 0 ? 0 : stem[possessor],
    adjectives: content.adjectives,
    turn: context.speech.turn[head],
    speaker: context.speech.speaker[head],
    namedSpeaker: namedSpeaker ? hashString(namedSpeaker) : 0,
    sense,
    vectorRow: pronominal ? -1 : context.vectorRows[head],
    depth: 0,
    enclosing: -1,
    sameHeadDistance: 0,
    sameHeadCount: 0,
  };
}

/** `mentions` must be in document order. */
export function profilesOf(context: Context, mentions: readonly DetectedMention[]): Profile[] {
  const open: Profile[] = [];
  const latestByHead = new Map<number, Profile>();
  return mentions.map((mention, index) => {
    const profile = profileOf(context, mention, index);
    while (open.length > 0 && open[open.length - 1].last < profile.last) open.pop();
    profile.depth = open.length;
    profile.enclosing = open.at(-1)?.index ?? -1;
    open.push(profile);
    const latest = latestByHead.get(profile.headStem);
    if (latest)
      [profile.sameHeadDistance, profile.sameHeadCount] = [
        index - latest.index,
        latest.sameHeadCount + 1,
      ];
    latestByHead.set(profile.headStem, profile);
    return profile;
  });
}
