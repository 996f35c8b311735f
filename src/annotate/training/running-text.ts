import type { Stretch } from '../pieces.js';
import { plainForm, shapeOf } from '../word-features.js';
import type { TreebankSentence } from './treebank.js';

export interface RunningText {
  text: string;
  /** The tokens of each sentence. */
  sentences: Stretch[][];
}

export function startsParagraph({ comments }: TreebankSentence): boolean {
  return [...comments.keys()].some((key) => /^new(doc|par)( id)?$/.test(key));
}

/** Writes sentences out as one text, with a blank line before each that `breaksBefore` picks. */
export function runningText(
  sentences: readonly TreebankSentence[],
  breaksBefore: (sentence: TreebankSentence, i: number) => boolean,
): RunningText {
  let text = '';
  const stretches = sentences.map((sentence, i) => {
    if (i > 0) text += breaksBefore(sentence, i) ? '\n\n' : ' ';
    return sentence.words.map(({ form, glued }, position) => {
      const start = text.length;
      text += glued || position === sentence.words.length - 1 ? form : `${form} `;
      return { start, end: start + form.length };
    });
  });
  return { text, sentences: stretches };
}

/** Descriptions of the gap after each word, from the most to the least exact. */
function gapsOf({ words }: TreebankSentence): string[][] {
  const open = new Set<string>();
  const sides = words.map(({ form }) => {
    const plain = plainForm(form);
    if (!/^["']$/.test(plain)) return { word: plain.toLowerCase(), shape: shapeOf(plain) };
    const role = open.delete(plain) ? '”' : (open.add(plain), '“');
    return { word: role, shape: role };
  });
  return sides.slice(1).map((right, i) => {
    const left = sides[i];
    const [end, start] = [
      left.shape.slice(-2).toLowerCase(),
      right.shape.slice(0, 2).toLowerCase(),
    ];
    return [`w ${left.word} ${start}`, `s ${end} ${start}`, `e ${end.slice(-1)} ${start[0]}`];
  });
}

/** Gives the sentences that lack spacing the spacing that is usual in those that have it. */
export function withSpacing(sentences: readonly TreebankSentence[]): TreebankSentence[] {
  const votes = new Map<string, number>();
  for (const sentence of sentences.filter(({ spaced }) => spaced)) {
    gapsOf(sentence).forEach((keys, i) => {
      const vote = sentence.words[i].glued ? 1 : -1;
      for (const key of keys) votes.set(key, (votes.get(key) ?? 0) + vote);
    });
  }
  return sentences.map((sentence) => {
    if (sentence.spaced) return sentence;
    const gaps = gapsOf(sentence);
    const words = sentence.words.map((word, i) => {
      const vote = gaps[i]?.map((key) => votes.get(key) ?? 0).find((sum) => Math.abs(sum) > 1);
      const usual = /^[.,;:!?)]$/.test(sentence.words[i + 1]?.form ?? '') || word.form === '(';
      return { ...word, glued: vote === undefined ? usual : vote > 0 };
    });
    return { ...sentence, words };
  });
}
