import { hashString, mix } from '../base/hash.js';
import { childWithRole } from '../mentions/heads.js';
import { caseIndex, classIndex } from './category-numbers.js';
import type { Context } from './context.js';
import { bits, bucketer, type HashedFeature } from './feature.js';
import { FUNCTION, type Profile } from './profile.js';
import {
  childForm,
  countBucket,
  dependentRoles,
  lemmaAt,
  pronounCode,
  shapeOf,
  suffixOf,
} from './word-features.js';

const lengthBucket = bucketer(1, 2, 3, 5, 8, 14);
const distanceBucket = bucketer(1, 3, 10, 30, 100);
const placeBucket = bucketer(1, 2, 4, 8, 20);

const classAt = ({ words }: Context, position: number) =>
  words[position] ? classIndex(words[position].wordClass) : -1;

function governorSort({ governor }: Profile, { words }: Context): number {
  if (governor < 0) return -1;
  const { wordClass, speechVerb, copula, role } = words[governor];
  return mix(
    classIndex(wordClass),
    bits(speechVerb, copula, role === 'root', role === 'relativeClause'),
  );
}

/** What is said of a subject: "it is [clear]" refers to nothing, and "he is [president]" to someone. */
function predicateOf({ governor, head }: Profile, context: Context): number {
  const { document, words } = context;
  if (governor < 0 || words[head].role !== 'subject') return -1;
  const predicate = childWithRole(document, governor, 'predicate');
  const clause =
    childWithRole(document, governor, 'clause') >= 0 ||
    (predicate >= 0 && childWithRole(document, predicate, 'clause') >= 0);
  return mix(predicate < 0 ? -1 : classAt(context, predicate), +clause);
}

function nameKind({ name }: Profile, { lexicon }: Context): number {
  if (!lexicon || name.parts.length === 0) return 0;
  return hashString(lexicon.nameKind(name.parts[0]));
}

/** The share of the modifiers that the document has used before: a new one suggests a new entity. */
function familiarity({ first, last, head }: Profile, { words, earlier }: Context): number {
  let [seen, unseen] = [0, 0];
  for (let position = first; position <= Math.min(last, first + 20); position++) {
    const { wordClass } = words[position];
    if (
      position === head ||
      (wordClass !== 'noun' && wordClass !== 'name' && wordClass !== 'adjective')
    )
      continue;
    if (earlier[position] > 0) seen++;
    else unseen++;
  }
  return Math.min(seen, 2) * 3 + Math.min(unseen, 2);
}

/** What the ranker knows about one mention, whichever side of a pair it is on. */
export const MENTION_FEATURES: HashedFeature<Profile, Context>[] = [
  { name: 'kind', value: (m) => m.kind },
  { name: 'conventionKind', value: (m, c) => mix(c.convention, m.kind) },
  { name: 'head', value: (m) => m.headStem },
  { name: 'pronounForm', value: (m) => (m.pronominal ? m.text : 0) },
  {
    name: 'pronounKind',
    value: (m, c) => mix(pronounCode(c.words[m.head]), bits(m.polite, c.words[m.head].expletive)),
  },
  { name: 'suffix', value: (m, c) => (m.pronominal ? 0 : suffixOf(c.words[m.head])) },
  { name: 'shape', value: (m, c) => shapeOf(c.words[m.head]) },
  { name: 'tag', value: (m, c) => hashString(c.words[m.head].tag) },
  { name: 'relation', value: (m, c) => hashString(c.words[m.head].relation) },
  { name: 'role', value: (m, c) => c.role[m.head] },
  { name: 'gender', value: (m) => m.gender * 3 + m.sex },
  { name: 'personNumber', value: (m) => m.person * 3 + m.number },
  { name: 'case', value: (m, c) => caseIndex(c.words[m.head].grammaticalCase) },
  { name: 'entityType', value: (m) => m.entityType * 3 + m.human },
  { name: 'definiteness', value: (m) => mix(m.kind, m.definiteness) },
  { name: 'firstWord', value: (m, c) => (m.first < m.head ? c.lower[m.first] : 0) },
  { name: 'adjectives', value: (m) => m.adjectives },
  { name: 'register', value: (m, c) => mix(c.register, +m.pronominal) },
  {
    name: 'sentenceStart',
    value: (m, c) => (m.pronominal ? c.lower[c.document.sentences[m.sentence].first] : 0),
  },
  {
    name: 'questions',
    value: (m, { questions: q }) =>
      bits(q[m.sentence + 1] > q[m.sentence], q[m.sentence] > q[m.sentence - 1]),
  },
  { name: 'predicate', value: predicateOf },
  { name: 'wordBefore', value: (m, c) => c.lower[m.first - 1] ?? 0 },
  { name: 'wordAfter', value: (m, c) => c.lower[m.last + 1] ?? 0 },
  { name: 'classesAround', value: (m, c) => mix(classAt(c, m.first - 1), classAt(c, m.last + 1)) },
  { name: 'adposition', value: (m, c) => childForm(c, m.head, 'case') },
  { name: 'governor', value: (m, c) => mix(lemmaAt(c, m.governor), m.function) },
  { name: 'governorSort', value: governorSort },
  { name: 'dependents', value: (m, c) => dependentRoles(c, m.head) },
  { name: 'length', value: (m) => lengthBucket(m.last - m.first) },
  {
    name: 'content',
    value: (m) =>
      bits(
        m.coordinated,
        m.name.parts.length > 0,
        m.name.parts.length > 1,
        m.numerals.length > 0,
        m.innerNames.length > 0,
      ),
  },
  {
    name: 'nesting',
    value: (m, c) =>
      mix(
        Math.min(m.depth, 3),
        bits(m.first === c.document.sentences[m.sentence].first, m.head > m.governor),
      ),
  },
  { name: 'sentenceNumber', value: (m) => placeBucket(m.sentence) },
  { name: 'speech', value: (m) => bits(m.turn > 0, m.speaker >= 0, m.speaker === m.head) },
  {
    name: 'repeats',
    value: (m, c) => countBucket(c.earlier[m.head]) * 4 + countBucket(c.later[m.head]),
  },
  {
    name: 'sameHead',
    value: (m) =>
      m.pronominal ? -1 : distanceBucket(m.sameHeadDistance) * 4 + countBucket(m.sameHeadCount),
  },
  {
    name: 'brief',
    value: (m, c) =>
      m.brief
        ? 1 + bits(m.modifiers.length > 0, c.earlier[m.head] > 0, m.function === FUNCTION.subject)
        : 0,
  },
  { name: 'familiarity', value: familiarity },
  { name: 'semanticRole', value: (m) => m.semanticRole },
  { name: 'semanticClass', open: true, value: (m) => m.sense?.semanticClass ?? -1 },
  { name: 'animacy', open: true, value: (m) => m.sense?.animacy ?? -1 },
  { name: 'category', open: true, value: (m) => m.sense?.category ?? -1 },
  { name: 'nameKind', open: true, value: nameKind },
];
