import { quote, type Context } from './context.js';
import type { Row } from './rows.js';
import { wholeNumber } from './strings.js';

/** Blank lines may be missing or doubled, so the token numbers say where sentences start. */
export function regroup(blocks: Row[][], column: number, context: Context): Row[][] {
  const numberOf = (row: Row): number => wholeNumber(row.cells[column] ?? '');
  // Some files count through the whole document, and then only their blank lines can tell.
  const countsOn =
    blocks.every((rows, i) => i === 0 || numberOf(rows[0]) > 1) &&
    blocks.some((rows) => rows.length > 1);
  const sentences: Row[][] = [];
  let previous = NaN;
  for (const block of blocks) {
    for (const row of block) {
      const number = numberOf(row);
      const startsBlock = row === block[0];
      const isNext = number === previous + 1;
      const restarts = number === 0 || (number === 1 && !isNext);
      if (restarts || (startsBlock && (countsOn || !isNext))) sentences.push([]);
      if (number < 0 && row.cells.length > column) {
        const cell = quote(row.cells[column]);
        context.fault(`${cell} in column ${column + 1} is not a token number`, row.line);
      } else if (number > 1 && !isNext && previous !== -1) {
        context.warn(
          'token-number',
          `token ${number} does not follow a token ${number - 1}`,
          row.line,
        );
      }
      sentences[sentences.length - 1].push(row);
      previous = number;
    }
  }
  return sentences;
}
