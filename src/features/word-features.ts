import type { Role } from '../../languages/categories.js';
import type { Word } from '../adapt/adapted.js';
import { findChild } from '../adapt/clauses.js';
import { hashString, mix } from '../base/hash.js';
import { childWithRole } from '../mentions/heads.js';
import {
  caseIndex,
  definitenessIndex,
  entityTypeIndex,
  genderIndex,
  numberIndex,
  pronounKindIndex,
  verbFormIndex,
} from './category-numbers.js';
import type { Context } from './context.js';
import { bits, bucketer, type HashedFeature } from './feature.js';

export const countBucket = bucketer(1, 2, 4);
const distanceBucket = bucketer(1, 2, 3, 5, 10);

export function isCapitalised({ form, lower }: Word): boolean {
  return form.charCodeAt(0) !== lower.charCodeAt(0) && !/^\p{Ll}/u.test(form);
}

export function shapeOf(word: Word): number {
  const { form, lower } = word;
  const last = form.length - 1;
  const code = form.charCodeAt(0);
  const endsInCapital = last > 0 && form.charCodeAt(last) !== lower.charCodeAt(lower.length - 1);
  return bits(
    isCapitalised(word),
    endsInCapital,
    code >= 48 && code <= 57,
    form.includes('_'),
    form.includes('-'),
  );
}

export function suffixOf({ lower }: Word): number {
  const { length } = lower;
  return length < 5
    ? 0
    : mix(
        mix(lower.charCodeAt(length - 3), lower.charCodeAt(length - 2)),
        lower.charCodeAt(length - 1),
      );
}

export function pronounCode({ pronoun, clitic }: Word): number {
  const reading = pronoun ?? clitic;
  return reading ? 1 + reading.person + 4 * pronounKindIndex(reading.kind) + 32 * +!pronoun : 0;
}

export const lemmaAt = ({ lemma }: Context, position: number): number =>
  position < 0 ? 0 : lemma[position];

export function childForm({ document, lower }: Context, position: number, role: Role): number {
  const child = childWithRole(document, position, role);
  return child < 0 ? 0 : lower[child];
}

const TELLING_ROLES: Partial<Record<Role, number>> = {
  determiner: 1,
  possessor: 2,
  modifier: 4,
  nounModifier: 8,
  relativeClause: 16,
  clause: 16,
  conjunct: 32,
  apposition: 64,
  subject: 128,
};

export function dependentRoles({ document, words }: Context, position: number): number {
  let roles = 0;
  for (const child of document.children[position]) roles |= TELLING_ROLES[words[child].role] ?? 0;
  return roles;
}

function namePosition(position: number, { words }: Context): number {
  const { name } = words[position];
  return name
    ? 4 * entityTypeIndex(name.type) + bits(name.first === position, name.last === position)
    : -1;
}

function attachment(position: number, { words, wordClass }: Context): number {
  const { parent } = words[position];
  if (parent < 0) return -1;
  return mix(
    wordClass[parent],
    Math.sign(parent - position) * distanceBucket(Math.abs(parent - position)),
  );
}

/** For an auxiliary, whether its main verb has a subject: if not, it may stand for a dropped one. */
function clauseSubject(position: number, { document, words }: Context): number {
  const { verbForm, role, parent, person } = words[position];
  if (verbForm === 'none') return 0;
  const verb = role === 'auxiliary' && parent >= 0 ? parent : position;
  const has = (dependent: Role) => childWithRole(document, verb, dependent) >= 0;
  return mix(
    verbFormIndex(verbForm) * 4 + person,
    bits(has('subject'), has('object'), has('expletive'), words[verb].role === 'conjunct'),
  );
}

/** The name that the word is described by or describes, as in "the maker [Fiat]" or "[Fiat], the maker". */
function nameNearby(position: number, { document, words }: Context): number {
  const child = findChild(
    document,
    position,
    ({ name, wordClass }) => name !== undefined || wordClass === 'name',
  );
  const { parent, role } = words[position];
  const other = child >= 0 ? child : role === 'apposition' ? parent : -1;
  if (other < 0) return -1;
  const hasCase = childWithRole(document, other, 'case') >= 0;
  return mix(
    entityTypeIndex(words[other].name?.type ?? 'none'),
    bits(child >= 0, hasCase, words[position].name !== undefined),
  );
}

/** Bare and unmodified nouns are the ones that corpora most often leave unmarked. */
function phraseShape(position: number, context: Context): number {
  const { number } = context.words[position];
  const determiner = childWithRole(context.document, position, 'determiner');
  const definiteness =
    determiner < 0 ? -1 : definitenessIndex(context.words[determiner].definiteness);
  const modified = context.subtrees.last[position] > position;
  return mix(
    mix(context.wordClass[position], context.role[position]),
    definiteness * 8 + numberIndex(number) * 2 + +modified,
  );
}

function placeInText(position: number, { document, words }: Context): number {
  const { sentence, quote } = words[position];
  const { first, last } = document.sentences[sentence];
  return bits(position === first, position === last, quote >= 0, sentence === 0, last - first < 5);
}

/** What the detector knows about a word before it looks at the words around it. */
export const WORD_FEATURES: HashedFeature<number, Context>[] = [
  { name: 'form', value: (i, c) => c.lower[i] },
  { name: 'lemma', value: (i, c) => c.lemma[i] },
  { name: 'suffix', value: (i, c) => suffixOf(c.words[i]) },
  { name: 'shape', value: (i, c) => shapeOf(c.words[i]) },
  { name: 'tag', value: (i, c) => hashString(c.words[i].tag) },
  { name: 'morphology', value: (i, c) => hashString(c.words[i].features) },
  { name: 'relation', value: (i, c) => hashString(c.words[i].relation) },
  { name: 'class', value: (i, c) => c.wordClass[i] },
  { name: 'role', value: (i, c) => c.role[i] },
  { name: 'conventionClass', value: (i, c) => mix(c.convention, c.wordClass[i]) },
  { name: 'conventionRole', value: (i, c) => mix(c.convention, c.role[i]) },
  {
    name: 'agreement',
    value: (i, { words }) =>
      mix(
        genderIndex(words[i].gender) * 3 + numberIndex(words[i].number),
        caseIndex(words[i].grammaticalCase),
      ),
  },
  { name: 'clauseSubject', value: clauseSubject },
  { name: 'name', value: namePosition },
  {
    name: 'pronoun',
    value: (i, { words }) => mix(pronounCode(words[i]), definitenessIndex(words[i].definiteness)),
  },
  {
    name: 'closedClass',
    value: (i, { words }) =>
      bits(
        words[i].expletive,
        words[i].title || words[i].personGender !== undefined,
        words[i].speechVerb,
        words[i].copula,
        words[i].empty,
      ),
  },
  { name: 'attachment', value: attachment },
  { name: 'dependents', value: (i, c) => dependentRoles(c, i) },
  { name: 'determiner', value: (i, c) => childForm(c, i, 'determiner') },
  { name: 'adposition', value: (i, c) => childForm(c, i, 'case') },
  { name: 'phraseShape', value: phraseShape },
  { name: 'parentLemma', value: (i, c) => mix(lemmaAt(c, c.words[i].parent), c.role[i]) },
  { name: 'previousAndForm', value: (i, c) => mix(i > 0 ? c.lower[i - 1] : 0, c.lower[i]) },
  { name: 'parentAndLemma', value: (i, c) => mix(lemmaAt(c, c.words[i].parent), c.lemma[i]) },
  { name: 'repeats', value: (i, c) => countBucket(c.earlier[i]) * 4 + countBucket(c.later[i]) },
  { name: 'nameNearby', value: nameNearby },
  { name: 'nameElsewhere', value: (i, c) => c.namedStems.get(c.stem[i]) ?? 0 },
  { name: 'place', value: placeInText },
  { name: 'semanticRole', value: (i, c) => hashString(c.words[i].semanticRole) },
  {
    name: 'semanticClass',
    open: true,
    value: (i, c) => (c.senses[i] ? mix(c.senses[i].semanticClass, c.senses[i].animacy) : -1),
  },
  { name: 'category', open: true, value: (i, c) => c.senses[i]?.category ?? -1 },
];
