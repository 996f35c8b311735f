import { OUTSIDE, type Word } from './word.js';

/** Alone, such a word is no name, whatever the noisy training labels suggest. */
const FUNCTION_TAG = /^(ADP|AUX|CCONJ|DET|PRON|PUNCT|SCONJ|VERB)$/;

/** Each word's names in open-close notation. A name whose labels disagree takes the last one's type. */
export function nameBrackets(words: readonly Word[]): (string | undefined)[] {
  const cells = new Array<string | undefined>(words.length).fill(undefined);
  for (let first = 0; first < words.length; first++) {
    if ((words[first].name ?? OUTSIDE) === OUTSIDE) continue;
    let last = first;
    while (words[last + 1]?.name?.startsWith('I-')) last++;
    if (first === last && FUNCTION_TAG.test(words[first].tag ?? '')) continue;
    const type = words[last].name!.slice(2);
    cells[last] = `${type})`;
    cells[first] = first === last ? `(${type})` : `(${type}`;
    first = last;
  }
  return cells;
}
