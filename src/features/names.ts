import { hashString } from '../base/hash.js';
import type { Span } from '../document/document.js';
import { isBareName } from '../mentions/heads.js';
import { stemHash, type Context } from './context.js';
import { isCapitalised } from './word-features.js';

/** The name that a mention goes by, as in "President [Anna de Vries]" or "the singer, [Anna]". */
export interface Name {
  /** As written, without titles and particles. */
  parts: string[];
  stems: number[];
  /** A hash of the initials of a name of several parts, or 0. */
  initials: number;
  /** Hashes of the parts written in capitals, without their dots. */
  acronyms: number[];
  /** The first word, or -1. */
  position: number;
}

const NO_NAME: Name = { parts: [], stems: [], initials: 0, acronyms: [], position: -1 };
const MOST_WORDS = 12;

export function isNameWord({ words }: Context, position: number): boolean {
  const word = words[position];
  const type = word.name?.type;
  // In the name of a firm or a place, as in "General Motors", it is no title.
  if (word.pronoun || (word.title && (type === undefined || type === 'person'))) return false;
  if (word.wordClass === 'name') return true;
  return (
    type !== undefined &&
    type !== 'time' &&
    type !== 'quantity' &&
    word.wordClass !== 'determiner' &&
    word.wordClass !== 'adposition' &&
    isCapitalised(word)
  );
}

/** The head and the words that continue it or stand in apposition to it, in order. */
export function coreWords(
  { document, words }: Context,
  head: number,
  { first, last }: Span,
): number[] {
  const core = [head];
  for (let i = 0; i < core.length && core.length < MOST_WORDS; i++) {
    const owner = words[core[i]];
    for (const child of document.children[core[i]]) {
      if (child < first || child > last || core.length >= MOST_WORDS) continue;
      const { role, name, wordClass } = words[child];
      const continues =
        role === 'namePart' ||
        (name !== undefined && name === owner.name) ||
        (role === 'compound' && wordClass === 'name' && owner.wordClass === 'name');
      if (continues || role === 'apposition' || isBareName(document, child)) core.push(child);
    }
  }
  return core.sort((a, b) => a - b);
}

export function nameOf(context: Context, core: readonly number[]): Name {
  const positions = core.filter((position) => isNameWord(context, position));
  if (positions.length === 0) return NO_NAME;
  const pieces = positions.flatMap((position) => context.words[position].form.split('_'));
  const capitalised = pieces.filter((piece) => /^[\p{Lu}\d]/u.test(piece));
  const parts = capitalised.length > 0 ? capitalised : pieces;
  const isAcronym = (part: string) => part.length > 1 && part === part.toUpperCase();
  const spelledOut = parts.filter((part) => !isAcronym(part));
  return {
    parts,
    stems: parts.map((part) => stemHash(context.document.language, part.toLowerCase())),
    initials: spelledOut.length > 1 ? hashString(spelledOut.map((part) => part[0]).join('')) : 0,
    acronyms: parts.filter(isAcronym).map((part) => hashString(part.replaceAll('.', ''))),
    position: positions[0],
  };
}
