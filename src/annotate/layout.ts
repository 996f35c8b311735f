import type { Language } from '../../languages/contract.js';
import type { Stretch } from './pieces.js';

const LINE_BREAKS = /\r\n|[\n\r\u0085\u2028]/g;
const PAGE_BREAK = /[\f\u2029]/;
const LIST_MARK = /^(?:[•◦▪‣*]|#{1,6}|\d{1,2}[.)])[ \t]/;
const DASH = /^[-–—―]/;
const LOWER_CASE = /^\p{Ll}/u;

/** No one wraps lines wider than this; a paragraph with no sign of wrapping is given the least. */
const WIDEST_WRAP = 140;
const LEAST_WRAP = 50;
/** A line was ended on purpose if the next word would have fitted in this share of the width. */
const FULL_LINE = 0.8;

/** Each paragraph is a list of lines, and each line a list of tokens. */
function paragraphsOf(text: string, tokens: readonly Stretch[]): Stretch[][][] {
  const paragraphs: Stretch[][][] = [];
  let [lines, line]: [Stretch[][], Stretch[]] = [[], []];
  tokens.forEach((token, i) => {
    const gap = i === 0 ? '\f' : text.slice(tokens[i - 1].end, token.start);
    if (gap !== '' && gap !== ' ') {
      const breaks = PAGE_BREAK.test(gap) ? 2 : (gap.match(LINE_BREAKS)?.length ?? 0);
      if (breaks > 1) paragraphs.push((lines = []));
      if (breaks > 0) lines.push((line = []));
    }
    line.push(token);
  });
  return paragraphs;
}

/**
 * Groups tokens into the blocks that no sentence leaves: paragraphs, headlines and list items.
 * The line breaks of hard-wrapped text end nothing.
 */
export function blocksOf(
  text: string,
  tokens: readonly Stretch[],
  language: Language,
): Stretch[][] {
  const composed = (start: number, end: number) => text.slice(start, end).normalize('NFC');
  const formOf = ({ start, end }: Stretch) => composed(start, end);
  const widthOf = (line: Stretch[]) => composed(line[0].start, line[line.length - 1].end).length;
  const blocks: Stretch[][][] = [];
  for (const lines of paragraphsOf(text, tokens)) {
    blocks.push([lines[0]]);
    if (lines.length === 1) continue;
    const wrapped = lines.some(([first], i) => i > 0 && LOWER_CASE.test(formOf(first)));
    const widest = lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
    const width = wrapped ? widest : Math.max(widest, LEAST_WRAP);
    for (let i = 1; i < lines.length; i++) {
      const [above, [first]] = [lines[i - 1], lines[i]];
      const [last, opening] = [
        formOf(above[above.length - 1]),
        text.slice(first.start, first.start + 8),
      ];
      const unfinished = /[,\-(]$/.test(last) || language.commonWords.has(last);
      const short = widthOf(above) + 1 + formOf(first).length < FULL_LINE * width;
      const onPurpose = short || widthOf(above) > WIDEST_WRAP;
      const startsBlock =
        (LIST_MARK.test(opening) && (onPurpose || !/^\d/.test(opening))) ||
        (DASH.test(opening) && /^[.:!?]/.test(last)) ||
        (onPurpose && !unfinished && !LOWER_CASE.test(opening));
      if (startsBlock) blocks.push([]);
      blocks[blocks.length - 1].push(lines[i]);
    }
  }
  return blocks.map((lines) => (lines.length === 1 ? lines[0] : lines.flat()));
}
