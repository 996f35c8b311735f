import type { Word } from './adapted.js';
import type { Draft } from './draft.js';
import { isNominal, isVerbal } from './traits.js';

function areAlike(a: Word, b: Word): boolean {
  const counts = (word: Word): boolean => isNominal(word) || word.wordClass === 'number';
  return a.wordClass === b.wordClass || (counts(a) && counts(b));
}

/**
 * For a scheme that does not label conjuncts: a phrase after a coordinator is one, and so are the
 * like phrases before it.
 */
export function findConjuncts({ words, links }: Draft): void {
  const afterCoordinator = new Uint8Array(words.length);
  for (let at = 0; at < words.length; at++) {
    const { parent, wordClass } = words[at];
    if (parent < 0 || parent > at || wordClass === 'punctuation') continue;
    if (wordClass === 'coordinator') afterCoordinator[parent] = 1;
    else if (
      afterCoordinator[parent] &&
      (links[at] === 'complement' || areAlike(words[at], words[parent]))
    ) {
      if (links[at] === 'complement' || links[at] === 'dependent') links[at] = 'conjunct';
      afterCoordinator[parent] = 0;
    }
  }
  const nextConjunct = new Int32Array(words.length).fill(-1);
  for (let at = words.length - 1; at >= 0; at--) {
    const word = words[at];
    const { parent } = word;
    if (parent < 0 || parent > at) continue;
    const next = nextConjunct[parent];
    if (next >= 0 && links[at] === 'complement' && word.relation === words[next].relation) {
      if (areAlike(word, words[parent]) && words[at - 1].form !== '(') links[at] = 'conjunct';
    }
    if (links[at] === 'conjunct') nextConjunct[parent] = at;
  }
}

/** Hangs later conjuncts from the first, and each coordinator from the conjunct after it. */
export function flattenCoordination({ words, links }: Draft): void {
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (links[at] !== 'conjunct') continue;
    if (word.wordClass === 'coordinator' || word.wordClass === 'punctuation')
      links[at] = 'dependent';
    else if (word.parent < at && links[word.parent] === 'conjunct') {
      const above = words[word.parent].parent;
      if (isVerbal(words[above]) === isVerbal(word)) word.parent = above;
    }
  }
  const nextConjunct = new Int32Array(words.length).fill(-1);
  for (let at = words.length - 1; at >= 0; at--) {
    const word = words[at];
    const { parent } = word;
    if (parent < 0 || parent > at) continue;
    if (links[at] === 'conjunct') nextConjunct[parent] = at;
    else if (word.wordClass === 'coordinator') {
      let next = nextConjunct[parent];
      if (next < 0 && links[parent] === 'conjunct') next = nextConjunct[words[parent].parent];
      if (next > at && next !== parent) word.parent = next;
    }
  }
}
