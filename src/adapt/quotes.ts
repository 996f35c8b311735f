import type { Word } from './adapted.js';
import type { Draft } from './draft.js';

/** A mark left open for longer than this many sentences has lost its partner. */
const LONGEST_QUOTATION = 30;

type Family = 'double' | 'single' | 'angle';

const FAMILIES = new Map<string, Family>([
  ...['"', '“', '”', '„', '``', "''", ',,'].map((mark) => [mark, 'double'] as const),
  ...["'", '‘', '’', '‚', '`'].map((mark) => [mark, 'single'] as const),
  ...['«', '»'].map((mark) => [mark, 'angle'] as const),
]);
const OPENING = new Set(['„', '‚', '``', '`', ',,']);
const CLOSING = new Set(['”', '’', "''"]);
const ENDS_PHRASE = new Set([',', '.', ';', ')']);

/** Whether a mark opens a quotation, given the mark of its family that is open, if any. */
function opens(words: Word[], at: number, open: string | undefined): boolean {
  const { form, sentence } = words[at];
  if (OPENING.has(form)) return true;
  if (CLOSING.has(form)) return false;
  if (form === '“' || form === '‘') return open === undefined || !OPENING.has(open);
  if (open !== undefined && open !== form) return false;
  const before = words[at - 1] as Word | undefined;
  const after = words[at + 1] as Word | undefined;
  if (after?.sentence !== sentence) return before?.form === ':';
  if (ENDS_PHRASE.has(after.form)) return false;
  return before?.sentence !== sentence || before.form === ':' || open === undefined;
}

/**
 * Numbers the outermost quotations, marks included. A closing mark with no partner is ignored. A
 * quotation that is never closed ends with its sentence, or where its next paragraph opens.
 */
export function markQuotes({ words, sentences, entries }: Draft): void {
  let count = 0;
  let start = -1;
  const close = (last: number): void => {
    for (let at = start; at <= last; at++) words[at].quote = count;
    count++;
    start = -1;
  };
  const endOfSentence = (at: number): number => sentences[words[at].sentence].last;

  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (start >= 0 && word.sentence - words[start].sentence > LONGEST_QUOTATION)
      close(endOfSentence(start));
    const family = entries[at].punctuation ? FAMILIES.get(word.form) : undefined;
    if (!family || (family === 'single' && word.wordClass !== 'punctuation')) continue;
    if (start < 0) {
      if (opens(words, at, undefined)) start = at;
    } else if (family === FAMILIES.get(words[start].form)) {
      if (!opens(words, at, words[start].form)) close(at);
      else {
        const continues = at === sentences[word.sentence].first;
        close(continues ? at - 1 : Math.min(at - 1, endOfSentence(start)));
        start = at;
      }
    }
  }
  if (start >= 0) close(endOfSentence(start));
}
