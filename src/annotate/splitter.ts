import type { Language } from '../../languages/contract.js';
import { hashString, mix } from '../base/hash.js';
import { LONGEST_SENTENCE } from './batch.js';
import { blocksOf } from './layout.js';
import { isInsideWord, piecesOf, type Stretch } from './pieces.js';
import { plainForm, shapeOf } from './word-features.js';

/** A linear model over hashed features. */
export interface SplitterModel {
  weights: Int8Array;
  /** See `piecesOf`. */
  endings: string[];
}

export const SPLITTER_SLOTS = 2 ** 17;

/** Says whether a token, or a sentence, ends at an offset; `slots` are the features there. */
export type Judge = (unit: 'token' | 'sentence', offset: number, slots: number[]) => boolean;

/** Marks that may stand inside a token. Any other mark is a token of its own. */
const JOINER = /^[.,:'’´`ʼ\-‐‑/&·+°%]$/;
const WORD = /^[\p{L}\p{N}]/u;
const TERMINAL = /[.!?…]$/;
const CLOSER = /^(?:["'”’“‘»«›‹)\]]|''|[.!?…]+)$/;
const OPENER = /^(?:["'“‘„«»([¿¡\-–—―]|--|``|,,)$/;
const LONGEST_TOKEN = 100;

const slotsOf = (kind: number, features: string[]) =>
  features.map((feature, i) => mix(kind + i, hashString(feature)) & (SPLITTER_SLOTS - 1));

/** Cuts a sentence that is too long for the network, after a pause if there is one. */
export function cutOverlong<T>(words: T[], formOf: (word: T) => string): T[][] {
  const parts: T[][] = [];
  let from = 0;
  while (words.length - from > LONGEST_SENTENCE) {
    const reach = words.slice(from, from + LONGEST_SENTENCE).map(formOf);
    const pauses = ['.', ';', ':', ','].map((mark) => reach.lastIndexOf(mark) + 1);
    const length = pauses.find((end) => end > LONGEST_SENTENCE / 4) ?? LONGEST_SENTENCE / 2;
    parts.push(words.slice(from, (from += Math.floor(length))));
  }
  return [...parts, words.slice(from)];
}

/** Rules propose where tokens and sentences might end, and a judge decides. */
export class Splitter {
  constructor(
    private readonly language: Language,
    private readonly endings: readonly string[],
    private readonly judge: Judge,
  ) {}

  static of(language: Language, { weights, endings }: SplitterModel): Splitter {
    const judge: Judge = (_, __, slots) => slots.reduce((sum, slot) => sum + weights[slot], 0) > 0;
    return new Splitter(language, endings, judge);
  }

  sentences(text: string): Stretch[][] {
    return blocksOf(text, this.tokens(text), this.language)
      .flatMap((block) => this.splitBlock(text, block))
      .flatMap((tokens) => cutOverlong(tokens, ({ start, end }) => text.slice(start, end)));
  }

  tokens(text: string): Stretch[] {
    const pieces = piecesOf(text, this.endings);
    const tokens: Stretch[] = [];
    pieces.forEach((piece, i) => {
      const token = tokens[tokens.length - 1] as Stretch | undefined;
      if (token?.end === piece.start && this.continues(text, token, pieces, i))
        token.end = piece.end;
      else tokens.push({ ...piece });
    });
    return tokens;
  }

  /** Whether the piece at `i` belongs to the token that it touches. */
  private continues(text: string, token: Stretch, pieces: Stretch[], i: number): boolean {
    const raw = (at: number) => (pieces[at] ? text.slice(pieces[at].start, pieces[at].end) : '');
    const fits = (at: number) => WORD.test(raw(at)) || JOINER.test(raw(at));
    if (!fits(i - 1) || !fits(i) || token.end - token.start > LONGEST_TOKEN) return false;
    if (/^(?:https?:\/\/|www\.)|@/.test(raw(i - 1))) return false;

    const gapBefore = (at: number) => (pieces[at - 1]?.end === pieces[at]?.start ? '' : ' ');
    const [left, right, next] = [i - 1, i, i + 1].map((at) => plainForm(raw(at)));
    const whole = plainForm(text.slice(token.start, token.end));
    const [word, mark] = [whole.toLowerCase(), right.toLowerCase()];
    const following = gapBefore(i + 1) + next.toLowerCase();
    const [wordShape, markShape] = [shapeOf(whole), shapeOf(right)];
    const nextShape = gapBefore(i + 1) + shapeOf(next).slice(0, 2);
    const edge = `${shapeOf(left).slice(-1)}|${markShape.slice(0, 1)}`;
    const { abbreviations, commonWords } = this.language;
    // Before a word such as "The", a listed abbreviation may as well be a word and a full stop.
    const goesOn = next !== '' && !this.opensSentence(next);
    if (mark === '.' && word.length > 1 && goesOn && abbreviations.has(`${word}.`)) return true;
    const known = [word + mark, `${word}${mark}.`, `${word}${mark}${following}.`]
      .map((candidate) => Number(abbreviations.has(candidate)))
      .join('');
    const slots = slotsOf(100, [
      edge,
      `${edge}|${known}`,
      `${edge}|${known}|${nextShape}`,
      `${edge}|${following}`,
      `${edge}|${word}`,
      `${edge}|${mark}`,
      `${edge}|${mark}|${following}`,
      `${edge}|${word.slice(-2)}`,
      `${edge}|${word.slice(-3)}|${isInsideWord(text, token.end) ? mark : ''}`,
      `${edge}|${Math.min(word.length, 6)}|${wordShape}|${/[aeiouyà-ü]/.test(word)}`,
      `${edge}|${wordShape}|${commonWords.has(following.trim())}|${nextShape}`,
      `${edge}|${wordShape}|${plainForm(raw(i - 2)).toLowerCase()}`,
      `${word}|${mark}`,
      `${word}|${mark}|${following}`,
      `${wordShape}|${markShape}`,
      `${wordShape}|${markShape}|${nextShape}`,
      `${wordShape}|${markShape}|${nextShape}|${gapBefore(i + 2)}${shapeOf(plainForm(raw(i + 2)))}`,
    ]);
    return !this.judge('token', token.end, slots);
  }

  private splitBlock(text: string, tokens: Stretch[]): Stretch[][] {
    const raw = (i: number) => (tokens[i] ? text.slice(tokens[i].start, tokens[i].end) : '');
    const touches = (i: number) => tokens[i]?.start === tokens[i - 1]?.end;
    let quoting = false;
    /** How many tokens from `i` still belong to the sentence before: a closing mark, an emoji or a `[12]`. */
    const trailing = (i: number): number => {
      if (raw(i) === '[' && raw(i + 2) === ']' && /^\d/.test(raw(i + 1))) return 3;
      if (/^\p{Extended_Pictographic}/u.test(raw(i))) return 1;
      if (touches(i)) return Number(CLOSER.test(raw(i)));
      return Number(!touches(i + 1) && (/^(?:''|”)$/.test(raw(i)) || (quoting && raw(i) === '"')));
    };
    // Where nothing has a capital, its absence says nothing.
    const caseless = !/\p{Lu}/u.test(text.slice(tokens[0].start, tokens[tokens.length - 1].end));
    const sentences: Stretch[][] = [];
    let from = 0;
    for (let i = 0; i < tokens.length; i++) {
      if (raw(i) === '"') quoting = !quoting;
      if (!TERMINAL.test(raw(i))) continue;
      const mark = i;
      for (let count; (count = trailing(i + 1)) > 0;)
        if (raw((i += count)) === '"') quoting = !quoting;
      if (i + 1 === tokens.length || /^[,;:]$/.test(raw(i + 1))) continue;
      const isAbbreviation = i === mark && this.language.abbreviations.has(raw(i).toLowerCase());
      if (isAbbreviation && !this.opensSentence(raw(i + 1))) continue;
      const [earlier, word, stop, next, later] = [mark - 2, mark - 1, mark, i + 1, i + 2].map(
        (at) => (at < from ? '' : plainForm(raw(at))),
      );
      const closer = i > mark ? plainForm(raw(i)) : '';
      const slots = this.sentenceFeatures([earlier, word, stop, closer, next, later], caseless);
      if (this.judge('sentence', tokens[i].end, slots))
        sentences.push(tokens.slice(from, (from = i + 1)));
    }
    return [...sentences, tokens.slice(from)];
  }

  private opensSentence(form: string): boolean {
    return /^\p{Lu}/u.test(form) && this.language.commonWords.has(form.toLowerCase());
  }

  private sentenceFeatures(context: string[], caseless: boolean): number[] {
    const [, word, stop, closer, next] = context.map((form) => form.toLowerCase());
    const [earlierShape, wordShape, stopShape, , nextShape, laterShape] = context.map(shapeOf);
    const { abbreviations, commonWords } = this.language;
    const kind = WORD.test(stop) ? `word${abbreviations.has(stop)}` : stop.slice(0, 2);
    const initial = (OPENER.test(next) ? laterShape : nextShape).slice(0, 1);
    const opening = (caseless && initial === 'x') || /[¿¡]/.test(initial) ? 'X' : initial;
    const both = `${kind}|${opening}`;
    return slotsOf(200, [
      kind,
      opening,
      both,
      `${stop}|${opening}`,
      `${stopShape}|${opening}`,
      `${both}|${closer}`,
      `${both}|${word}`,
      `${both}|${OPENER.test(next) ? '' : next}`,
      `${both}|${earlierShape === ''}|${wordShape}`,
      `${both}|${abbreviations.has(word + stop)}`,
      `${both}|${closer}|${laterShape.slice(0, 1)}`,
      `${both}|${stopShape}|${commonWords.has(next)}`,
      `${WORD.test(stop)}|${opening}|${commonWords.has(next)}`,
      `${WORD.test(stop)}|${opening}|${laterShape.slice(0, 1)}`,
    ]);
  }
}
