import type { Annotation } from '../document/document.js';

/** A word as the annotator learns and predicts it. */
export interface Word extends Pick<Annotation, 'lemma' | 'tag' | 'features' | 'head' | 'relation'> {
  form: string;
  /** `B-PER` starts a name, `I-PER` continues it and `O` is outside any; undefined is unknown. */
  name?: string;
  /** Whether the next word follows with no space. */
  glued?: boolean;
}

export const OUTSIDE = 'O';

/** A run of words, counted from 0 and inclusive, that becomes one word. */
export interface Run {
  first: number;
  last: number;
  /** Gives the joined word from its parts, and from the one that is nearest to the root. */
  join(parts: Word[], top: Word): Word;
}

function depthOf(words: readonly Word[], position: number): number {
  let depth = 0;
  for (let head = words[position].head; head && depth < words.length; depth++) {
    head = words[head - 1].head;
  }
  return depth;
}

/** Joins runs that are in order and apart. Each takes the arc of its top word, so a tree stays one. */
export function joinRuns(words: readonly Word[], runs: readonly Run[]): Word[] {
  const joined: Word[] = [];
  const newPositions = [0];
  for (let i = 0, next = 0; i < words.length;) {
    const run = runs[next]?.first === i ? runs[next++] : undefined;
    const parts = words.slice(i, (run?.last ?? i) + 1);
    if (run) {
      const depths = parts.map((_, offset) => depthOf(words, i + offset));
      const top = parts[depths.indexOf(depths.reduce((a, b) => Math.min(a, b)))];
      const { glued } = parts[parts.length - 1];
      joined.push({ glued, ...run.join(parts, top), head: top.head, relation: top.relation });
    } else joined.push({ ...words[i] });
    for (const end = i + parts.length; i < end; i++) newPositions.push(joined.length);
  }
  for (const word of joined) if (word.head) word.head = newPositions[word.head];
  return joined;
}
