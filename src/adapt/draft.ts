import type { Language, Link } from '../../languages/contract.js';
import type { AdaptedSentence, Word } from './adapted.js';
import type { FormEntry } from './forms.js';
import type { Morphology } from './traits.js';

/** A document while it is being adapted. The arrays have one item a word. */
export interface Draft {
  language: Language;
  words: Word[];
  sentences: AdaptedSentence[];
  /** What the file's relations mean. They follow the tree as it is rebuilt, and end as roles. */
  links: Link[];
  /** What the file's tag and features say. */
  tagged: Morphology[];
  entries: FormEntry[];
}

/** The parent of a word whose head is missing or impossible, until the tree is repaired. */
export const NO_HEAD = -2;

export function childrenOf(words: readonly Word[]): number[][] {
  const children = words.map((): number[] => []);
  for (let at = 0; at < words.length; at++) {
    const { parent } = words[at];
    if (parent < 0) continue;
    // A literal takes one slot, where a first push reserves seventeen.
    if (children[parent].length === 0) children[parent] = [at];
    else children[parent].push(at);
  }
  return children;
}
