import type { GrammaticalNumber, Pronoun } from '../../languages/categories.js';
import type { Cue } from '../../languages/contract.js';
import type { AdaptedDocument, Word } from './adapted.js';
import { droppedSubjectOf, findChild, finiteVerbOf } from './clauses.js';
import type { Draft } from './draft.js';
import type { PronounReading } from './forms.js';
import { gendersOf, isNominal, isNoun, isVerbal } from './traits.js';

/** How far above a relative pronoun its clause may be, as in "the roof of which". */
const RELATIVE_DEPTH = 3;
const CLAUSE_OPENERS = new Set([
  '.',
  '!',
  '?',
  ':',
  '"',
  "'",
  '“',
  '„',
  '«',
  '»',
  '``',
  '(',
  '-',
  '–',
  '—',
]);

function opensRelativeClause(words: Word[], at: number): boolean {
  let above = words[at].parent;
  for (let depth = 0; depth < RELATIVE_DEPTH && above >= 0; depth++) {
    const word = words[above];
    if (word.role === 'relativeClause') {
      // Only a preposition or a comma stands between a relative and the phrase before it.
      const before = words[at - 1] as Word | undefined;
      return (
        at < above &&
        at > word.parent &&
        (before?.parent !== above || before.role === 'punctuation')
      );
    }
    above = word.parent;
  }
  return false;
}

function numberInContext(document: AdaptedDocument, at: number): GrammaticalNumber {
  const word = document.words[at];
  if (word.role !== 'subject') return word.number;
  const { number } = document.words[finiteVerbOf(document, word.parent)];
  return number === 'unknown' ? word.number : number;
}

function holds(cue: Cue, document: AdaptedDocument, draft: Draft, at: number): boolean {
  const { words } = document;
  switch (cue) {
    case 'relative':
      return draft.tagged[at].kind === 'relative' || opensRelativeClause(words, at);
    case 'anyTag':
      return true;
    case 'subject':
      return words[at].role === 'subject';
    case 'singular':
    case 'plural':
      return numberInContext(document, at) === cue;
    case 'capitalised':
      return (
        draft.entries[at].capitalised &&
        words[at - 1]?.sentence === words[at].sentence &&
        !CLAUSE_OPENERS.has(words[at - 1].lower)
      );
    default:
      return draft.tagged[at].kind === cue;
  }
}

function isAttributive({ words, tagged }: Draft, at: number): boolean {
  const { role, wordClass, parent } = words[at];
  if (role === 'determiner' || role === 'possessor') return true;
  if (tagged[at].kind === 'possessive' && wordClass !== 'pronoun') return true;
  if (role === 'modifier') return wordClass !== 'pronoun' && parent >= 0 && isNoun(words[parent]);
  return role === 'nounModifier' && parent === at + 1;
}

function mayBePronoun({ words, tagged, entries }: Draft, at: number): boolean {
  const word = words[at];
  if (entries[at].alwaysPronoun) return true;
  if (word.wordClass === 'pronoun' || word.wordClass === 'determiner') return true;
  if (word.wordClass === 'other') return word.tag === '' || word.role !== 'other';
  if (tagged[at].kind === 'possessive' || tagged[at].kind === 'relative') return true;
  // A conjunction that is a subject or an object is a relative with the wrong tag.
  const isArgument = word.role === 'subject' || word.role === 'object';
  return word.role === 'possessor' ? !isNoun(word) : isArgument && !isNoun(word) && !isVerbal(word);
}

function findReading(
  document: AdaptedDocument,
  draft: Draft,
  at: number,
  attributive: boolean,
): PronounReading | undefined {
  return draft.entries[at].readings?.find(
    (reading) =>
      reading.attributive === attributive &&
      reading.cues.every((cue) => holds(cue, document, draft, at)),
  );
}

/** A pronoun that the language's table does not list, read from its tag. */
function taggedPronoun(word: Word, kind: Pronoun['kind'] = 'indefinite'): Pronoun {
  const owned = kind === 'possessive';
  return {
    kind,
    person: word.person || 3,
    genders: gendersOf(owned ? 'unknown' : word.gender),
    number: owned ? 'unknown' : word.number,
    polite: false,
  };
}

/** The tags may know more than the form of a relative or a demonstrative shows. */
function refined(pronoun: Pronoun, word: Word, attributive: boolean): Pronoun {
  const open = pronoun.kind === 'relative' || pronoun.kind === 'demonstrative';
  if (!open || attributive) return pronoun;
  const number = pronoun.number === 'unknown' ? word.number : pronoun.number;
  const genders =
    pronoun.genders.length === 0 && number === 'singular'
      ? gendersOf(word.gender)
      : pronoun.genders;
  return { kind: pronoun.kind, person: pronoun.person, genders, number, polite: pronoun.polite };
}

function setPronoun(word: Word, pronoun: Pronoun): void {
  word.pronoun = pronoun;
  word.verbForm = 'none';
  word.person = pronoun.person;
  word.number = pronoun.number;
  word.gender = pronoun.genders.length === 1 ? pronoun.genders[0] : 'unknown';
}

function readPronoun(document: AdaptedDocument, draft: Draft, at: number): void {
  const word = document.words[at];
  const attributive = isAttributive(draft, at);
  const { kind } = draft.tagged[at];
  const isArticle = word.wordClass === 'determiner' && draft.tagged[at].definiteness === 'definite';
  if (
    isArticle &&
    word.role !== 'subject' &&
    word.role !== 'object' &&
    !draft.entries[at].lower.includes('_')
  )
    return;
  const reading =
    findReading(document, draft, at, attributive) ??
    // A form that only stands alone, in a tree that says otherwise.
    (attributive &&
    !draft.entries[at].determiner &&
    (draft.tagged[at].wordClass === 'pronoun' || draft.entries[at].alwaysPronoun)
      ? findReading(document, draft, at, false)
      : undefined);
  if (reading) {
    setPronoun(word, refined(reading.pronoun, word, attributive));
    if (reading.grammaticalCase !== 'unknown') word.grammaticalCase = reading.grammaticalCase;
  } else if (word.wordClass === 'pronoun' || kind === 'possessive') {
    setPronoun(word, taggedPronoun(word, kind));
  } else return;

  const owns = reading ? reading.attributive : attributive && kind === 'possessive';
  word.wordClass = owns ? 'determiner' : 'pronoun';
  word.definiteness = owns ? 'possessive' : 'none';
  if (
    owns &&
    word.parent >= 0 &&
    word.role !== 'conjunct' &&
    (isNominal(document.words[word.parent]) || word.role === 'determiner')
  ) {
    word.role = 'possessor';
  }
}

function isExpletive(document: AdaptedDocument, at: number): boolean {
  const { words, language } = document;
  const word = words[at];
  const { forms, always, verbs, raisingVerbs } = language.expletives;
  if (word.role === 'expletive') return true;
  if (!forms.has(word.lower) || word.parent < 0 || word.role === 'determiner') return false;
  const verb = words[word.parent];
  if (always.has(word.lower))
    return word.role === 'subject' || (word.role === 'modifier' && word.wordClass === 'pronoun');
  if (word.role !== 'subject') return false;
  if (verbs.has(verb.lemma) || findChild(document, at, isVerbal) >= 0) return true;
  const isLaterClause = (child: Word, position: number): boolean =>
    position > at && isVerbal(child) && (child.role === 'clause' || child.role === 'subject');
  const predicate = findChild(document, word.parent, (child) => child.role === 'predicate');
  if (predicate < 0 && !raisingVerbs.has(verb.lemma)) return false;
  if (findChild(document, word.parent, isLaterClause) >= 0) return true;
  return (
    predicate >= 0 &&
    words[predicate].wordClass === 'adjective' &&
    findChild(document, predicate, isLaterClause) >= 0
  );
}

/** Reads each pronoun, possessive and dropped subject in its context. */
export function readPronouns(document: AdaptedDocument, draft: Draft): void {
  const { words } = document;
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (word.empty) {
      if (word.wordClass !== 'pronoun') continue;
      const agrees = word.role === 'subject' && word.person === 0;
      setPronoun(
        word,
        agrees ? droppedSubjectOf(document, word.parent) : taggedPronoun(word, 'personal'),
      );
      continue;
    }
    const listed = draft.entries[at].readings !== undefined;
    if (
      listed
        ? mayBePronoun(draft, at)
        : word.wordClass === 'pronoun' || word.definiteness === 'possessive'
    ) {
      readPronoun(document, draft, at);
    }
    if (word.pronoun || word.role === 'expletive') {
      word.expletive = isExpletive(document, at);
    }
  }
}
