import type { Link } from '../../languages/contract.js';
import type { Word } from './adapted.js';
import type { Draft } from './draft.js';
import { isNominal, isVerbal } from './traits.js';

/** How well a word can take the place of the function word that heads it; 0 if it cannot. */
function claimOn(head: Word, word: Word, link: Link): number {
  switch (head.wordClass) {
    case 'coordinator':
    case 'punctuation':
      return link === 'conjunct' || link === 'complement' ? 1 : 0;
    case 'adposition':
    case 'subordinator':
    case 'particle':
      if (link !== 'complement' && link !== 'object') return 0;
      if (isNominal(word) || isVerbal(word)) return 3;
      return word.wordClass === 'adverb' || word.wordClass === 'determiner' ? 1 : 2;
    case 'auxiliary':
    case 'verb':
      if (word.verbForm === 'finite') return 0;
      if (link === 'mainVerb') return isVerbal(word) || word.wordClass === 'coordinator' ? 2 : 0;
      if (head.wordClass === 'verb' || !isVerbal(word)) return 0;
      return link === 'verbComplement' || (link === 'predicate' && word.verbForm === 'participle')
        ? 1
        : 0;
    default:
      return 0;
  }
}

/** Makes content words the heads of their prepositions, conjunctions and auxiliaries. */
export function demoteFunctionWords({ words, links }: Draft): void {
  const heir = new Int32Array(words.length).fill(-1);
  const bestClaim = new Uint8Array(words.length);
  for (let at = 0; at < words.length; at++) {
    const { parent } = words[at];
    if (parent < 0) continue;
    const claim = claimOn(words[parent], words[at], links[at]);
    if (claim <= bestClaim[parent]) continue;
    bestClaim[parent] = claim;
    heir[parent] = at;
  }

  // Each chain of function words ends in one content word, which takes the place of its top.
  const content = new Int32Array(words.length);
  for (let at = 0; at < words.length; at++) {
    if (heir[at] >= 0) continue;
    const word = words[at];
    content[at] = at;
    for (let below = at; word.parent >= 0 && heir[word.parent] === below;) {
      below = word.parent;
      const head = words[below];
      content[below] = at;
      word.parent = head.parent;
      word.semanticRole ||= head.semanticRole;
      const joins = head.wordClass === 'coordinator' && links[below] === 'coordinator';
      links[at] = joins ? 'conjunct' : links[below];
      links[below] = isVerbal(head)
        ? 'auxiliary'
        : head.wordClass === 'particle'
          ? 'marker'
          : 'dependent';
      head.parent = at;
    }
  }
  for (const word of words) if (word.parent >= 0) word.parent = content[word.parent];
}

const PHRASE_LINKS = new Set<Link>([
  'determiner',
  'possessor',
  'nounModifier',
  'apposition',
  'namePart',
  'compound',
  'relativeClause',
  'case',
  'modifier',
  'dependent',
  'conjunct',
]);

/** Makes a copula that hangs from its predicate the head of the clause. */
export function promoteCopulas({ words, links }: Draft): void {
  if (!links.includes('copula')) return;
  const copulaOf = new Int32Array(words.length).fill(-1);
  const isClause = new Uint8Array(words.length);
  for (let at = 0; at < words.length; at++) {
    const { parent } = words[at];
    if (links[at] === 'subject' || links[at] === 'copula') isClause[parent] = 1;
    if (links[at] !== 'copula') continue;
    if (copulaOf[parent] >= 0) links[copulaOf[parent]] = 'auxiliary';
    if (links[parent] === 'copula') links[at] = 'auxiliary';
    else copulaOf[parent] = at;
  }

  const staysInPhrase = (at: number, head: number): boolean => {
    const word = words[at];
    const link = links[at];
    if (!PHRASE_LINKS.has(link)) return false;
    if (link === 'conjunct') return !isVerbal(word) && !isClause[at];
    if (link === 'relativeClause' || link === 'case') return true;
    if (at < copulaOf[head] && copulaOf[head] < head) return false;
    if (link !== 'modifier' || word.wordClass === 'adjective' || word.wordClass === 'number')
      return true;
    return at === head - 1 && word.wordClass === 'adverb' && !isNominal(words[head]);
  };

  const first = Int32Array.from(words.keys());
  const last = first.slice();
  for (let at = 0; at < words.length; at++) {
    const head = words[at].parent;
    if (head < 0 || copulaOf[head] < 0 || copulaOf[head] === at || links[at] === 'punctuation')
      continue;
    if (staysInPhrase(at, head)) {
      first[head] = Math.min(first[head], at);
      last[head] = Math.max(last[head], at);
    } else words[at].parent = copulaOf[head];
  }
  for (let at = 0; at < words.length; at++) {
    const head = words[at].parent;
    if (head < 0 || copulaOf[head] < 0 || links[at] !== 'punctuation') continue;
    if (at < first[head] || at > last[head]) words[at].parent = copulaOf[head];
  }
  for (let head = 0; head < words.length; head++) {
    const copula = copulaOf[head];
    if (copula < 0) continue;
    words[copula].parent = words[head].parent;
    words[copula].copula = true;
    links[copula] = links[head];
    words[head].parent = copula;
    links[head] = 'predicate';
  }
}

const NAME_LINKS = new Set<Link>([
  'namePart',
  'compound',
  'apposition',
  'modifier',
  'complement',
  'dependent',
]);

/** Hangs each run of names that depend on one another from its first or last word. */
export function joinNames({ words, links, language }: Draft): void {
  const newHead = new Int32Array(words.length).fill(-1);
  for (let first = 0; first < words.length; first++) {
    if (words[first].wordClass !== 'name') continue;
    let last = first;
    while (
      words[last + 1]?.wordClass === 'name' &&
      words[last + 1].sentence === words[first].sentence
    )
      last++;
    const top = last > first ? onlyTop(words, links, first, last) : -1;
    if (top >= 0) {
      const head = language.nameHead === 'first' ? first : last;
      const { parent, semanticRole } = words[top];
      const link = links[top];
      for (let at = first; at <= last; at++) {
        newHead[at] = head;
        words[at].parent = at === head ? parent : head;
        links[at] = at === head ? link : 'namePart';
      }
      words[head].semanticRole ||= semanticRole;
    }
    first = last;
  }
  for (const word of words) {
    if (word.parent >= 0 && newHead[word.parent] >= 0) word.parent = newHead[word.parent];
  }
}

/** The one word of the run whose parent is outside it, or -1 if the run is not one name. */
function onlyTop(words: Word[], links: Link[], first: number, last: number): number {
  let top = -1;
  for (let at = first; at <= last; at++) {
    const { parent } = words[at];
    if (parent >= first && parent <= last) {
      if (!NAME_LINKS.has(links[at])) return -1;
    } else if (top >= 0) return -1;
    else top = at;
  }
  return top;
}
