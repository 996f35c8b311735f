import type { Draft } from './draft.js';
import { formsOf } from './forms.js';
import { isNoun, isVerbal } from './traits.js';

/** Reads determiners, and lets them fill what the features of their nouns leave out. */
export function readDeterminers({ words, entries, tagged }: Draft): void {
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    const { wordClass } = word;
    const determines = wordClass === 'determiner' || wordClass === 'adposition' || word.tag === '';
    const listed = determines ? entries[at].determiner : undefined;
    if (listed) word.definiteness = listed.definiteness;
    else if (determines || tagged[at].kind === 'possessive')
      word.definiteness = tagged[at].definiteness;
    if (word.definiteness === 'none' || word.definiteness === 'possessive' || word.parent < at)
      continue;
    const noun = words[word.parent];
    if (!isNoun(noun)) continue;
    if (noun.gender === 'unknown')
      noun.gender = listed && listed.gender !== 'unknown' ? listed.gender : word.gender;
    if (noun.number === 'unknown')
      noun.number = listed && listed.number !== 'unknown' ? listed.number : word.number;
    if (noun.grammaticalCase === 'unknown') noun.grammaticalCase = word.grammaticalCase;
  }
}

/** Marks what the language's word lists say of nouns and verbs. */
export function readVocabulary({ words, entries, tagged, language }: Draft): void {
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
      if (isNoun(word)) word.person = 3;
    }
  }
}
