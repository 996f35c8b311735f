import type { Role } from '../../languages/categories.js';
import type { Link } from '../../languages/contract.js';
import type { Word } from './adapted.js';
import type { Draft } from './draft.js';
import { isNominal, isNoun, isVerbal } from './traits.js';

const headsNounPhrase = (word: Word): boolean => isNominal(word) || word.wordClass === 'number';

function roleOfNominal(word: Word, parent: Word, follows: boolean, hasCase: boolean): Role {
  if (!headsNounPhrase(parent)) return 'oblique';
  if (hasCase) return follows || word.wordClass === 'number' ? 'nounModifier' : 'possessor';
  if (word.wordClass === 'number') return 'modifier';
  if (follows) return 'apposition';
  return word.wordClass === 'pronoun' ? 'determiner' : 'compound';
}

function roleByClass(word: Word, parent: Word, follows: boolean, hasCase: boolean): Role {
  switch (word.wordClass) {
    case 'noun':
    case 'name':
    case 'pronoun':
      return roleOfNominal(word, parent, follows, hasCase);
    case 'verb':
    case 'auxiliary':
      if (!headsNounPhrase(parent)) return 'clause';
      if (!follows) return 'modifier';
      return word.verbForm === 'finite' && !hasCase ? 'relativeClause' : 'clause';
    case 'adposition':
      return isVerbal(parent) ? 'marker' : 'case';
    case 'subordinator':
      return headsNounPhrase(parent) ? 'case' : 'marker';
    case 'coordinator':
    case 'punctuation':
      return word.wordClass;
    case 'other':
      return 'other';
    default:
      if (hasCase) return headsNounPhrase(parent) ? 'nounModifier' : 'oblique';
      return word.wordClass === 'determiner' ? 'determiner' : 'modifier';
  }
}

function roleOf(link: Link, word: Word, parent: Word, follows: boolean, hasCase: boolean): Role {
  switch (link) {
    case 'dependent':
    case 'complement':
    case 'mainVerb':
    case 'verbComplement':
    case 'copula':
      return roleByClass(word, parent, follows, hasCase);
    case 'nounModifier':
      return word.grammaticalCase === 'genitive' && !hasCase ? 'possessor' : link;
    case 'auxiliary':
      return word.wordClass === 'particle' ? 'marker' : link;
    default:
      return word.wordClass === 'punctuation' ? 'punctuation' : link;
  }
}

/** Settles the classes that tagsets leave open or divide differently. */
function classInRole(word: Word): Word['wordClass'] {
  const { wordClass, role } = word;
  if (isVerbal(word)) return role === 'auxiliary' ? 'auxiliary' : 'verb';
  if (wordClass === 'pronoun' && role === 'determiner') return 'determiner';
  if (wordClass === 'coordinator' && role === 'marker') return 'subordinator';
  if (wordClass === 'coordinator' && role === 'case') return 'adposition';
  return wordClass;
}

/** Turns links into roles, once the tree has its final shape. */
export function assignRoles({ words, links }: Draft): void {
  const hasCase = new Uint8Array(words.length);
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (word.parent < 0) continue;
    const marks = word.wordClass === 'adposition' && links[at] !== 'compound';
    if (marks || links[at] === 'case') hasCase[word.parent] = 1;
    // "all the": some schemes hang the second determiner from the first.
    const parent = words[word.parent];
    if (parent.wordClass === 'determiner' && parent.parent > at && word.parent < at) {
      const inside = word.wordClass === 'determiner' || word.wordClass === 'number';
      if (inside && isNoun(words[parent.parent])) word.parent = parent.parent;
    }
  }
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    const { parent } = word;
    word.role =
      parent < 0 ? 'root' : roleOf(links[at], word, words[parent], at > parent, hasCase[at] === 1);
    word.wordClass = classInRole(word);
  }
}
