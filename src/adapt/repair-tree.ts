import type { Span } from '../document/document.js';
import type { Word } from './adapted.js';
import { NO_HEAD, type Draft } from './draft.js';
import { isNominal, isNoun, isVerbal } from './traits.js';

/** Gives every sentence one root, which each of its words reaches. */
export function repairTrees(draft: Draft): void {
  const visitor = new Int32Array(draft.words.length).fill(-1);
  for (const sentence of draft.sentences) {
    guessMissingHeads(draft, sentence);
    breakCycles(draft.words, sentence, visitor);
    joinRoots(draft, sentence);
  }
}

/** Builds flat noun phrases from word classes. Whatever is left becomes a root. */
function guessMissingHeads({ words, links }: Draft, { first, last }: Span): void {
  let noun = -1;
  let verb = -1;
  for (let at = last; at >= first; at--) {
    const word = words[at];
    const { wordClass } = word;
    const opensPhrase = wordClass === 'determiner' || wordClass === 'adposition';
    const inName = wordClass === 'name' && noun === at + 1 && words[noun].wordClass === 'name';
    const inPhrase = opensPhrase || inName || wordClass === 'adjective' || wordClass === 'number';
    if (word.parent === NO_HEAD) {
      if (word.empty && verb >= 0) {
        word.parent = verb;
        if (word.relation === '' && !isVerbal(word)) links[at] = 'subject';
      } else if (wordClass === 'auxiliary' && verb === at + 1) {
        word.parent = verb;
        links[at] = 'auxiliary';
      } else if (wordClass === 'adjective' && noun < 0 && at > first && isNoun(words[at - 1])) {
        word.parent = at - 1;
      } else word.parent = inPhrase ? noun : -1;
    }
    if (isVerbal(word) && links[at] !== 'auxiliary') verb = at;
    if (isNominal(word) && !inName) noun = at;
    else if (!inPhrase || wordClass === 'adposition') noun = -1;
  }
}

function breakCycles(words: Word[], { first, last }: Span, visitor: Int32Array): void {
  for (let start = first; start <= last; start++) {
    let at = start;
    while (at >= 0 && visitor[at] < 0) {
      visitor[at] = start;
      at = words[at].parent;
    }
    if (at >= 0 && visitor[at] === start) words[at].parent = -1;
  }
}

function rankAsRoot(word: Word): number {
  if (isVerbal(word)) return word.verbForm === 'finite' ? 4 : 3;
  if (word.wordClass === 'punctuation') return 0;
  return isNominal(word) ? 2 : 1;
}

/** The first root of the best rank stays, and the others hang from it. */
function joinRoots({ words, links }: Draft, { first, last }: Span): void {
  let root = -1;
  for (let at = first; at <= last; at++) {
    if (words[at].parent >= 0) continue;
    if (root < 0 || rankAsRoot(words[at]) > rankAsRoot(words[root])) root = at;
  }
  for (let at = first; at <= last; at++) {
    const word = words[at];
    if (at === root) links[at] = 'root';
    else if (word.parent < 0) {
      word.parent = root;
      if (links[at] === 'root' || links[at] === 'dependent') {
        links[at] = isNominal(word) ? 'other' : 'dependent';
      }
    } else if (links[at] === 'root') links[at] = 'dependent';
  }
}
