// A pronoun gets a list of edits, which is empty if the result might be ungrammatical.
import type { Rewriting } from '../../../languages/rewriting.js';
import type { AdaptedDocument, Word } from '../../adapt/adapted.js';
import type { Layout, Range } from '../layout.js';
import { replaceFirst } from './phrases.js';

export interface Edit extends Range {
  text: string;
  /** The text takes over the capital of the word after it. */
  lowersNext?: boolean;
}

export interface Scene {
  adapted: AdaptedDocument;
  layout: Layout;
  rules: Rewriting;
}

export const CAPITAL = /^\P{L}?\p{Lu}/u;
export const capitalised = (text: string): string =>
  text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
export const writtenAt = ({ text, tokens }: Layout, at: number): string =>
  text.slice(tokens[at].start, tokens[at].end);
export const after = ({ tokens }: Layout, at: number, text: string): Edit => ({
  start: tokens[at].end,
  end: tokens[at].end,
  text: ` ${text}`,
});

/** Replaces the words from `first` to `last`, keeping a capital at their start. */
export function replace({ layout }: Scene, first: number, last: number, text: string): Edit {
  const { tokens } = layout;
  return {
    start: tokens[first].start,
    end: tokens[last].end,
    text: CAPITAL.test(writtenAt(layout, first)) ? capitalised(text) : text,
  };
}

/** The word before, if it is in the same sentence. */
export function before(words: Word[], at: number): Word | undefined {
  return at > 0 && words[at - 1].sentence === words[at].sentence ? words[at - 1] : undefined;
}

export const touches = ({ tokens }: Layout, at: number): boolean =>
  at >= 0 && tokens[at].end === tokens[at + 1]?.start;

/** The preposition before a word, if it could merge with an article there. */
export function mergingPreposition({ adapted: { words }, rules }: Scene, at: number): string {
  const word = before(words, at);
  if (word?.wordClass !== 'adposition') return '';
  const plain = replaceFirst(word.lower, rules.elided ?? []) ?? word.lower;
  return Object.keys(rules.contractions).some((pair) => pair.startsWith(`${plain} `)) ? plain : '';
}
