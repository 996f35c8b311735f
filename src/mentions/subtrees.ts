import type { AdaptedDocument } from '../adapt/adapted.js';

/** For each word, the first and last position under it, not counting punctuation. */
export interface Subtrees {
  first: Int32Array;
  last: Int32Array;
  depth: Int32Array;
}

export function subtreesOf({ words, children }: AdaptedDocument): Subtrees {
  const first = new Int32Array(words.length);
  const depth = new Int32Array(words.length);
  const topDown: number[] = [];
  for (let position = 0; position < words.length; position++) {
    first[position] = position;
    if (words[position].parent < 0) topDown.push(position);
  }
  const last = first.slice();
  for (let i = 0; i < topDown.length; i++) {
    for (const child of children[topDown[i]]) {
      depth[child] = depth[topDown[i]] + 1;
      topDown.push(child);
    }
  }
  for (let i = topDown.length - 1; i >= 0; i--) {
    const position = topDown[i];
    const { parent, wordClass } = words[position];
    if (parent < 0 || (wordClass === 'punctuation' && first[position] === last[position])) continue;
    first[parent] = Math.min(first[parent], first[position]);
    last[parent] = Math.max(last[parent], last[position]);
  }
  return { first, last, depth };
}
