import { agreement, bitAgreement, countShared, OVERLAP, overlap } from './comparisons.js';
import { bits, bucketer, type FlagFeature } from './feature.js';
import { FUNCTION, KIND, type Profile } from './profile.js';

const MOST_REMEMBERED = 12;

/** A bounded summary of the mentions that the first pass has put together. */
export class EntitySummary {
  size = 0;
  subjects = 0;
  latest = -1;
  latestSentence = -1;
  /** Votes, by the value voted for. */
  readonly sexes = [0, 0, 0];
  readonly numbers = [0, 0, 0];
  readonly humans = [0, 0, 0];
  genders = 0;
  kinds = 0;
  /** A bit for each person in narration, then for each in speech. */
  persons = 0;
  entityType = 0;
  heads: number[] = [];
  texts: number[] = [];
  names: number[] = [];
  modifiers: number[] = [];
  /** The governors, and the words that stand for the latest mentions. */
  governors: number[] = [];
  positions: number[] = [];

  add(mention: Profile): void {
    this.size++;
    if (mention.function === FUNCTION.subject) this.subjects++;
    this.latest = mention.index;
    this.latestSentence = mention.sentence;
    this.sexes[mention.sex]++;
    this.numbers[mention.number]++;
    this.humans[mention.human]++;
    this.genders |= mention.gender;
    this.kinds |= 1 << mention.kind;
    this.persons |= 1 << (mention.person - 1 + (mention.turn > 0 ? 3 : 0));
    this.entityType ||= mention.entityType;
    remember(this.heads, mention.coreStems);
    remember(this.texts, [mention.bareText]);
    remember(this.names, mention.name.stems);
    remember(this.modifiers, mention.modifiers);
    if (mention.governor >= 0) remember(this.governors, [mention.governor]);
    remember(this.positions, [mention.head]);
  }
}

function remember(list: number[], values: readonly number[]): void {
  for (const value of values) {
    if (list.includes(value)) continue;
    if (list.push(value) > MOST_REMEMBERED) list.shift();
  }
}

/** What the second pass knows about a candidate besides the pair itself. */
export interface EntityChoice {
  /** The candidate's entity up to the anaphor. */
  earlier: EntitySummary;
  /** The anaphor and the first few later mentions that depend on it. */
  later: EntitySummary;
  /** The first pass's probability for the whole entity, its odds against a new one, and its rank. */
  probability: number;
  logOdds: number;
  rank: number;
}

const sizeBucket = bucketer(2, 3, 5, 9, 20, 60);
const distanceBucket = bucketer(1, 2, 3, 6, 15);
const percentBucket = bucketer(2, 10, 25, 45, 65, 85, 97);

export const majority = (votes: number[]): number =>
  votes[1] > votes[2] ? 1 : votes[2] > votes[1] ? 2 : 0;
const has = ({ kinds }: EntitySummary, kind: number) => (kinds & (1 << kind)) !== 0;
const contents = (entity: EntitySummary) =>
  bits(
    has(entity, KIND.name) || entity.names.length > 0,
    has(entity, KIND.nominal),
    has(entity, KIND.thirdPerson) || has(entity, KIND.possessive) || has(entity, KIND.zero),
  );

function personSeen({ person, turn }: Profile, { earlier: { persons } }: EntityChoice): number {
  return (
    1 +
    bits(
      (persons & (1 << (person - 1 + (turn > 0 ? 3 : 0)))) !== 0,
      (persons & 1) !== 0,
      (persons & 0b011010) !== 0,
    )
  );
}

export const ENTITY_FEATURES: FlagFeature<Profile, EntityChoice>[] = [
  {
    name: 'probability',
    size: 8,
    value: (_, e) => 1 + percentBucket(Math.floor(e.probability * 100)),
  },
  { name: 'rank', size: 2, value: (_, e) => Math.min(e.rank, 2) },
  { name: 'size', size: 6, value: (_, e) => sizeBucket(e.earlier.size) },
  { name: 'laterSize', size: 6, value: (_, e) => sizeBucket(e.later.size) },
  { name: 'subjects', size: 3, value: (_, e) => Math.min(e.earlier.subjects, 3) },
  {
    name: 'recency',
    size: 6,
    value: (a, e) => 1 + distanceBucket(a.sentence - e.earlier.latestSentence),
  },
  { name: 'contents', size: 7, value: (_, e) => contents(e.earlier) },
  { name: 'laterContents', size: 7, value: (_, e) => contents(e.later) },
  {
    name: 'sex',
    size: 2,
    value: (a, e) => agreement(a.sex || majority(e.later.sexes), majority(e.earlier.sexes)),
  },
  { name: 'gender', size: 2, value: (a, e) => bitAgreement(a.gender, e.earlier.genders) },
  {
    name: 'number',
    size: 2,
    value: (a, e) => agreement(a.number || majority(e.later.numbers), majority(e.earlier.numbers)),
  },
  {
    name: 'human',
    size: 8,
    value: (_, e) => majority(e.later.humans) * 3 + majority(e.earlier.humans),
  },
  {
    name: 'entityType',
    size: 2,
    value: (_, e) => agreement(e.later.entityType, e.earlier.entityType),
  },
  { name: 'person', size: 8, value: personSeen },
  { name: 'head', size: OVERLAP.equal, value: (a, e) => overlap(a.coreStems, e.earlier.heads) },
  {
    name: 'laterHeads',
    size: OVERLAP.equal,
    value: (_, e) => overlap(e.later.heads, e.earlier.heads),
  },
  { name: 'text', size: 1, value: (a, e) => +e.earlier.texts.includes(a.bareText) },
  { name: 'names', size: OVERLAP.equal, value: (_, e) => overlap(e.later.names, e.earlier.names) },
  {
    name: 'modifiers',
    size: OVERLAP.equal,
    value: (a, e) => overlap(a.modifiers, e.earlier.modifiers),
  },
  {
    name: 'coargument',
    size: 2,
    value: (a, e) =>
      e.earlier.governors.includes(a.governor)
        ? 1
        : countShared(e.later.governors, e.earlier.governors) > 0
          ? 2
          : 0,
  },
  {
    name: 'speaker',
    size: 2,
    value: (a, e) =>
      a.speaker < 0 || a.speaker === a.head ? 0 : e.earlier.positions.includes(a.speaker) ? 1 : 2,
  },
];
