import { hashString, mix } from '../base/hash.js';
import { Vocabulary } from '../network/vocabulary.js';
import type { Word } from './word.js';

/** Turns a form into its lemma: set its case, cut an infix such as `ge`, then swap its ending. */
export type Edit = [
  casing: 'keep' | 'lower' | 'capital',
  infix: string,
  ending: string,
  added: string,
];

export interface LemmaModel {
  edits: Edit[];
  /** The hash of each rule's context, and then the number of each rule's edit. */
  rules: Int32Array;
}

const LONGEST_ENDING = 7;

export function applyEdit(form: string, [casing, infix, ending, added]: Edit): string | undefined {
  let stem = casing === 'keep' ? form : form.toLowerCase();
  if (casing === 'capital') stem = stem.charAt(0).toUpperCase() + stem.slice(1);
  if (!stem.includes(infix)) return undefined;
  stem = stem.replace(infix, '');
  if (!stem.endsWith(ending)) return undefined;
  return stem.slice(0, stem.length - ending.length) + added || undefined;
}

/** Hashes of what a rule may depend on, from the tag alone, through longer endings, to the word. */
export function contextsOf({ form, tag = '', features = '' }: Word): number[] {
  const lower = form.toLowerCase();
  const ofTag = mix(hashString(tag), Number(lower !== form));
  const contexts = [ofTag];
  let context = mix(ofTag, hashString(features));
  contexts.push(context);
  for (let length = 1; length <= Math.min(LONGEST_ENDING, lower.length); length++) {
    contexts.push((context = mix(context, lower.charCodeAt(lower.length - length))));
  }
  const ofWord = mix(hashString(tag), hashString(form));
  return [...contexts, ofWord, mix(ofWord, hashString(features))];
}

/** The most exact rule that fits a word gives its lemma. */
export function lemmaBy(word: Word, editFor: (context: number) => Edit | undefined): string {
  const contexts = contextsOf(word);
  for (let i = contexts.length - 1; i >= 0; i--) {
    const edit = editFor(contexts[i]);
    const lemma = edit && applyEdit(word.form, edit);
    if (lemma) return lemma;
  }
  return word.form;
}

/** The spelling that the rules are learned on and applied to. */
export const lemmaSpelling = (form: string): string =>
  /^\w*$/.test(form) ? form : form.normalize('NFC').replace(/(?<=.)’|’(?=.)/g, "'");

export function lemmatiser({ edits, rules }: LemmaModel): (word: Word) => string {
  const count = rules.length / 2;
  const contexts = new Vocabulary(rules.subarray(0, count));
  const editFor = (context: number) => {
    const row = contexts.row(context);
    return row === 0 ? undefined : edits[rules[count + row - 1]];
  };
  return ({ form, tag, features }) =>
    /\p{L}/u.test(form) ? lemmaBy({ form: lemmaSpelling(form), tag, features }, editFor) : form;
}
