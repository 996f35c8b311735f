import type { Role, WordClass } from '../../languages/categories.js';
import type { Link } from '../../languages/contract.js';
import type { Word } from './adapted.js';
import type { Draft } from './draft.js';
import { isNominal, isNoun, isVerbal } from './traits.js';

// What a word's dependents include, as bits.
const PREPOSITION = 1;
const POSTPOSITION = 2;
const SUBJECT = 4;

interface Position {
  parent: Word;
  inNounPhrase: boolean;
  followsParent: boolean;
  dependents: number;
}

const hasCase = ({ dependents }: Position): boolean =>
  (dependents & (PREPOSITION | POSTPOSITION)) !== 0;

function roleOfNominal(word: Word, position: Position): Role {
  if (!position.inNounPhrase) return 'oblique';
  if (position.dependents & POSTPOSITION && !position.followsParent) return 'possessor';
  if (hasCase(position)) return 'nounModifier';
  if (position.followsParent) return 'apposition';
  return word.wordClass === 'pronoun' ? 'determiner' : 'compound';
}

function roleByClass(word: Word, position: Position): Role {
  switch (word.wordClass) {
    case 'noun':
    case 'name':
    case 'pronoun':
      return roleOfNominal(word, position);
    case 'verb':
    case 'auxiliary':
      if (!position.inNounPhrase) return 'clause';
      if (!position.followsParent) return 'modifier';
      return word.verbForm === 'finite' && !hasCase(position) ? 'relativeClause' : 'clause';
    case 'adposition':
      return isVerbal(position.parent) ? 'marker' : 'case';
    case 'subordinator':
      return position.inNounPhrase ? 'case' : 'marker';
    case 'coordinator':
    case 'punctuation':
    case 'other':
      return word.wordClass;
    default:
      if (hasCase(position)) return position.inNounPhrase ? 'nounModifier' : 'oblique';
      return word.wordClass === 'determiner' ? 'determiner' : 'modifier';
  }
}

function roleOf(link: Link, word: Word, position: Position): Role {
  if (word.wordClass === 'punctuation') return 'punctuation';
  switch (link) {
    case 'dependent':
    case 'complement':
    case 'mainVerb':
    case 'verbComplement':
    case 'copula':
      return roleByClass(word, position);
    case 'nounModifier':
      return word.grammaticalCase === 'genitive' && !hasCase(position) ? 'possessor' : link;
    case 'predicate':
      // "She is in Rome" does not say that she is Rome.
      return position.dependents & PREPOSITION && !isVerbal(word) ? 'oblique' : link;
    case 'case':
      return isVerbal(position.parent) ? 'marker' : link;
    case 'auxiliary':
      return word.wordClass === 'particle' ? 'marker' : link;
    default:
      return link;
  }
}

/** Settles the classes that tagsets leave open or divide differently. */
function classInRole(word: Word, isListedDeterminer: boolean, marksClause: boolean): WordClass {
  const { wordClass, role } = word;
  if (isVerbal(word)) return role === 'auxiliary' ? 'auxiliary' : 'verb';
  if (role === 'determiner' && (wordClass === 'pronoun' || isListedDeterminer)) return 'determiner';
  if (wordClass === 'coordinator' && role === 'marker') return 'subordinator';
  if (wordClass === 'coordinator' && role === 'case') return 'adposition';
  return wordClass === 'adposition' && marksClause ? 'subordinator' : wordClass;
}

/** Some schemes hang the second word of "all the" or "some 200" from the first. */
function liftFromDeterminers(words: Word[]): void {
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (word.parent < 0 || word.parent > at) continue;
    if (word.wordClass !== 'determiner' && word.wordClass !== 'number') continue;
    const { wordClass, parent } = words[word.parent];
    if (wordClass === 'determiner' && parent > at && isNoun(words[parent])) word.parent = parent;
  }
}

/** Turns links into roles, once the tree has its final shape. */
export function assignRoles({ words, links, entries }: Draft): void {
  liftFromDeterminers(words);
  const dependents = new Uint8Array(words.length);
  for (let at = 0; at < words.length; at++) {
    const { parent, wordClass } = words[at];
    const link = links[at];
    if (parent < 0) continue;
    if (link === 'subject') dependents[parent] |= SUBJECT;
    else if (link === 'case' || (wordClass === 'adposition' && link !== 'compound')) {
      dependents[parent] |= at < parent ? PREPOSITION : POSTPOSITION;
    }
  }
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    let marksClause = false;
    if (word.parent < 0) word.role = 'root';
    else {
      const parent = words[word.parent];
      const isArgument = links[word.parent] === 'subject' || links[word.parent] === 'object';
      word.role = roleOf(links[at], word, {
        parent,
        inNounPhrase:
          isNominal(parent) || parent.wordClass === 'number' || (isArgument && !isVerbal(parent)),
        followsParent: at > word.parent,
        dependents: dependents[at],
      });
      marksClause = links[at] === 'marker' && (dependents[word.parent] & SUBJECT) !== 0;
    }
    word.wordClass = classInRole(word, entries[at].determiner !== undefined, marksClause);
  }
}
