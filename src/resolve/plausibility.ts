import { finiteVerbOf } from '../adapt/clauses.js';
import type { Span } from '../document/document.js';
import { entityTypeIndex, numberIndex } from '../features/category-numbers.js';
import { abbreviates, agreement, countShared, OVERLAP, overlap } from '../features/comparisons.js';
import type { Context } from '../features/context.js';
import { EntitySummary, majority } from '../features/entity-features.js';
import { FUNCTION, KIND, type Profile } from '../features/profile.js';
import { SEMANTIC_CLASSES } from '../lexicon/classes.js';
import { childWithRole } from '../mentions/heads.js';
import type { Reweigher } from './best-first.js';

// The corpora reward bold guesses, and a reader minds a link that cannot be right more than one
// that is missing. On plain text these checks scale the odds of a link; a sure model still wins.

const IMPOSSIBLE = 0.03;
const DOUBTFUL = 0.08;
const LIKELY = 30;
const PROBABLE = 8;
const GROUP_CLASS = SEMANTIC_CLASSES.indexOf('group');
const [PERSON, ORGANISATION, TIME] = (['person', 'organisation', 'time'] as const).map(
  entityTypeIndex,
);

interface Known {
  /** Its names and nouns, and the votes of its pronouns on its sex, which count for less. */
  phrases: EntitySummary;
  pronounSexes: number[];
  /** The verbs of which the entity was last the subject and the object. */
  subjectOf: number;
  objectOf: number;
  subjectSentence: number;
  /** Its latest first- or second-person mention. */
  participant?: Profile;
}

/** "Clara … he". A noun's own gender may overrule its referent's, as in "das Mädchen … es". */
function sexClashes(a: Profile, b: Profile, votes: number[]): boolean {
  const sex = majority(votes);
  if (sex === 0 || a.person !== 3) return false;
  if (!a.pronominal) return a.sex !== 0 && a.sex !== sex;
  const agreesWithNoun = b.kind === KIND.nominal && (a.gender & b.gender) !== 0;
  return a.gender !== 0 && (a.gender & sex) === 0 && !agreesWithNoun;
}

/** In "Clara saw her", the object is someone else. */
function breaksBinding(
  a: Profile,
  { subjectOf, objectOf }: Known,
  { words, document }: Context,
): boolean {
  if (a.kind === KIND.zero) return a.governor === objectOf;
  if (a.kind !== KIND.thirdPerson || a.function !== FUNCTION.object || a.governor < 0) return false;
  const { role, parent } = words[a.governor];
  const sharesSubject = role === 'conjunct' && childWithRole(document, a.governor, 'subject') < 0;
  return subjectOf === a.governor || (sharesSubject && subjectOf === parent);
}

/** Within one quotation, "I" and "you" are two people. */
function swapsPerson(a: Profile, { participant: other }: Known): boolean {
  return (
    a.kind === KIND.participant && a.turn > 0 && other?.turn === a.turn && other.person !== a.person
  );
}

/** "The old dog" or "the mayor of Parma" after a chain that has none of its words. */
function isNewDescription(a: Profile, b: Profile, { phrases }: Known, { words }: Context): boolean {
  const mayBeApposed =
    a.sentence === b.sentence && (!b.pronominal || words[a.head].role === 'predicate');
  if (a.kind !== KIND.nominal || mayBeApposed || abbreviates(a, b)) return false;
  const sharesWords =
    countShared(a.coreStems, phrases.heads) + countShared(a.name.stems, phrases.names) > 0;
  if (sharesWords || b.headLemma.endsWith(a.headLemma)) return false;
  const isPerson = majority(phrases.humans) === 1;
  return (
    !a.brief ||
    (isPerson &&
      (a.human === 2 ||
        a.modifiers.length > 0 ||
        agreement(a.number, majority(phrases.numbers)) === 2))
  );
}

/** The same name again, or a person's surname. */
function repeatsName(a: Profile, b: Profile): boolean {
  if (a.name.stems.length === 0 || a.coordinated || b.coordinated || a.modifiers.length > 0)
    return false;
  const relation = overlap(a.name.stems, b.name.stems);
  const isSurname =
    relation === OVERLAP.subset &&
    b.entityType === PERSON &&
    a.name.stems.at(-1) === b.name.stems.at(-1);
  return relation === OVERLAP.equal || isSurname;
}

/** "Harbor Foods said that it …", "The company …": the corpora have little business news. */
function recallsOrganisation(a: Profile, b: Profile): boolean {
  if (b.kind !== KIND.name || b.entityType !== ORGANISATION || b.function !== FUNCTION.subject)
    return false;
  if (a.brief) return a.sense?.semanticClass === GROUP_CLASS && a.sentence - b.sentence <= 2;
  const isNeuter = a.pronominal && a.person === 3 && a.sex === 0 && a.gender !== 0;
  return isNeuter && a.sentence === b.sentence && a.function !== FUNCTION.object;
}

/** Nobody is both "I" and "he" in one breath, and a pronoun seldom stands for a date. */
function isOddForPronoun(a: Profile, b: Profile): boolean {
  if (!a.pronominal || a.kind === KIND.relative || a.person !== 3) return false;
  return (
    b.entityType === TIME ||
    (b.kind === KIND.participant && a.turn === b.turn && !b.polite && a.kind !== KIND.zero)
  );
}

/** In "Clara encontró la carta. La llevó …", Clara is the dropped subject and so not the object. */
function isLikelySubject(a: Profile, known: Known, { document, words }: Context): boolean {
  if (
    !document.language.dropsSubjects ||
    a.kind !== KIND.thirdPerson ||
    a.function !== FUNCTION.object
  )
    return false;
  if (a.governor < 0 || a.sentence - known.subjectSentence > 1) return false;
  const { verbForm, person, number } = words[finiteVerbOf(document, a.governor)];
  return (
    verbForm === 'finite' &&
    person === 3 &&
    numberIndex(number) === a.number &&
    childWithRole(document, a.governor, 'subject') < 0
  );
}

/** A letter has no father, and asks no questions. */
function makesPersonOfThing(a: Profile, { phrases }: Known, { words, document }: Context): boolean {
  if (!a.pronominal || phrases.names.length > 0 || majority(phrases.humans) !== 2) return false;
  const ownsPerson = a.kind === KIND.possessive && words[a.governor]?.personGender !== undefined;
  // Where subjects can be dropped, a spoken one is a person.
  const isStressed = document.language.dropsSubjects && a.function === FUNCTION.subject;
  return (
    ownsPerson ||
    (a.kind === KIND.thirdPerson && a.sex !== 0 && (isStressed || a.speaker === a.head))
  );
}

function weightOf(a: Profile, b: Profile, known: Known, context: Context): number {
  if (repeatsName(a, b)) return LIKELY;
  if (
    sexClashes(a, b, known.phrases.sexes) ||
    breaksBinding(a, known, context) ||
    swapsPerson(a, known)
  )
    return IMPOSSIBLE;
  if (makesPersonOfThing(a, known, context)) return IMPOSSIBLE;
  if (a.pronominal && majority(known.phrases.sexes) === 0 && sexClashes(a, b, known.pronounSexes))
    return DOUBTFUL;
  if (recallsOrganisation(a, b)) return PROBABLE;
  const isOdd =
    isNewDescription(a, b, known, context) ||
    isOddForPronoun(a, b) ||
    isLikelySubject(a, known, context);
  return isOdd ? DOUBTFUL : 1;
}

export function plausibilityOf(context: Context, profiles: readonly Profile[]): Reweigher {
  const entities: Known[] = [];
  return {
    weight: (anaphor, antecedent, entity) =>
      weightOf(profiles[anaphor], profiles[antecedent], entities[entity], context),
    join(mention, entity) {
      const profile = profiles[mention];
      const known = (entities[entity] ??= {
        phrases: new EntitySummary(),
        pronounSexes: [0, 0, 0],
        subjectOf: NaN,
        objectOf: NaN,
        subjectSentence: -Infinity,
      });
      if (profile.kind === KIND.thirdPerson && profile.function === FUNCTION.object)
        known.objectOf = profile.governor;
      if (profile.kind === KIND.participant) known.participant = profile;
      if (profile.pronominal) known.pronounSexes[profile.sex]++;
      else known.phrases.add(profile);
      if (profile.function === FUNCTION.subject)
        [known.subjectOf, known.subjectSentence] = [profile.governor, profile.sentence];
    },
  };
}

/** A weather verb, as in "llovía", has no subject to drop. */
export function isImpersonal({ words, document }: Context, { first, last }: Span): boolean {
  const { role, parent, verbForm } = words[first];
  if (first !== last || verbForm !== 'finite') return false;
  const verb = role === 'auxiliary' && parent >= 0 ? words[parent] : words[first];
  return document.language.weatherVerbs?.test(verb.lower) === true;
}
