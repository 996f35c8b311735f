import type { GrammaticalCase, Role } from '../../languages/categories.js';
import type { AdaptedDocument, Word } from './adapted.js';
import { finiteVerbOf } from './clauses.js';
import type { Draft } from './draft.js';
import { formsOf } from './forms.js';
import { isNoun, isVerbal, type Morphology } from './traits.js';

function fill(noun: Word, source: Morphology | Word): void {
  if (noun.gender === 'unknown') noun.gender = source.gender;
  if (noun.number === 'unknown') noun.number = source.number;
  if (noun.grammaticalCase === 'unknown') noun.grammaticalCase = source.grammaticalCase;
}

/** Reads determiners and contractions, and lets them fill the gaps in their nouns' features. */
export function readDeterminers({ words, entries, tagged }: Draft): void {
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    const isAdposition = word.wordClass === 'adposition';
    if (!isAdposition && word.wordClass !== 'determiner' && tagged[at].kind !== 'possessive')
      continue;
    let listed = entries[at].determiner;
    if (isAdposition && listed?.definiteness !== 'definite') listed = undefined;
    word.definiteness = (listed ?? tagged[at]).definiteness;
    if (word.definiteness !== 'possessive' && word.parent > at && isNoun(words[word.parent])) {
      if (listed) fill(words[word.parent], listed);
      fill(words[word.parent], word);
    }
    if (isAdposition) {
      // Taggers disagree on whether a preposition has features.
      word.gender = word.number = word.grammaticalCase = 'unknown';
    }
  }
}

const CASE_OF_ROLE = new Map<Role, GrammaticalCase>([
  ['subject', 'nominative'],
  ['predicate', 'nominative'],
  ['object', 'accusative'],
  ['indirectObject', 'dative'],
  ['possessor', 'genitive'],
]);

/** Fills what a noun's features and determiner have left open, from its ending and its verb. */
function completeNoun(document: AdaptedDocument, at: number): void {
  const word = document.words[at];
  word.person = 3;
  if (word.grammaticalCase === 'unknown')
    word.grammaticalCase = CASE_OF_ROLE.get(word.role) ?? 'unknown';
  if (word.wordClass === 'name') return;
  if (word.gender === 'unknown') {
    const row = document.language.nounEndings.find(([ending]) => word.lemma.endsWith(ending));
    if (row) word.gender = row[1];
  }
  if (word.number !== 'unknown') return;
  if (word.role === 'subject')
    word.number = document.words[finiteVerbOf(document, word.parent)].number;
}

/** Marks what the language's word lists say of nouns and verbs. */
export function readVocabulary(document: AdaptedDocument, { entries, tagged }: Draft): void {
  const { words, language } = document;
  const forms = formsOf(language);
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (isVerbal(word)) {
      word.speechVerb = language.speechVerbs.has(word.lemma);
      word.copula ||= word.wordClass === 'verb' && language.copulas.has(word.lemma);
      const takesClitic =
        tagged[at].enclitic || (word.verbForm !== 'finite' && word.verbForm !== 'participle');
      if (language.enclitic && takesClitic) word.clitic = forms.enclitic(word.lower)?.pronoun;
    } else if (isNoun(word) || word.tag === '') {
      word.title = entries[at].title;
      word.personGender = entries[at].personGender;
      if (isNoun(word)) completeNoun(document, at);
    }
  }
}
