import type { Context } from './context.js';
import { limitOf } from './limits.js';

/** A line of cells. */
export interface Row {
  /** Without the empty cells at the end of the line. */
  cells: string[];
  line: number;
  /** Where the last cell ends in the text. */
  end: number;
  /** Whether a tab follows the last cell. */
  endsInTab: boolean;
}

/** Whatever `trim` removes. */
const isSpace = (code: number): boolean =>
  (code <= 32 || code >= 0xa0) && /\s/.test(String.fromCharCode(code));

const LONGEST_LINE = limitOf('line');
const MOST_COLUMNS = limitOf('columns');

/** The commonest row, which a pattern cuts in half the time that `split` takes. */
const SEVENTEEN_CELLS = new RegExp(`^${'([^\\t ]*)\\t'.repeat(16)}([^\\t ]*)$`);

function splitCells(content: string, likelyWidth: number): string[] {
  const match = likelyWidth === 17 && SEVENTEEN_CELLS.exec(content);
  if (match) return match.slice(1);
  if (!content.includes('\t')) return content.split(/ +/, MOST_COLUMNS + 1);
  const cells = content.split('\t', MOST_COLUMNS + 1);
  return content.includes(' ') ? cells.map((cell) => cell.trim()) : cells;
}

export interface RowVisitor {
  /** Whether a comment starts a new sentence, where the blank line before it was lost. */
  endsSentenceAtComment?: boolean;
  /** Returns false if the line is a row after all. */
  comment(content: string, line: number): boolean;
  /** Whether the lines that come next are prose around the document, to be passed over. */
  skips?(content: string, line: number): boolean;
  sentence(rows: Row[]): void;
}

/** Counts first, because splitting the rows of an oversized document would take much memory. */
function checkRowCount(text: string, context: Context): void {
  if (text.length < 2 * limitOf('tokens')) return;
  const starts = { tokens: /^[ \t]*[^#\s]/gm, comments: /^[ \t]*#/gm };
  for (const limit of ['tokens', 'comments'] as const) {
    for (let count = 1; starts[limit].test(text); count++)
      context.limit(limit, count, context.chunk.line);
  }
}

/** Goes through a document's lines, gathering the rows between blank lines. */
export function visitRows(text: string, context: Context, visitor: RowVisitor): void {
  checkRowCount(text, context);
  let rows: Row[] = [];
  let width = 0;

  let line = context.chunk.line;
  for (let next = 0; next < text.length; line++) {
    let start = next;
    let end = text.indexOf('\n', start);
    if (end < 0) end = text.length;
    next = end + 1;
    while (end > start && isSpace(text.charCodeAt(end - 1))) end--;
    while (start < end && isSpace(text.charCodeAt(start))) start++;
    if (
      rows.length > 0 &&
      (start === end || (visitor.endsSentenceAtComment && text[start] === '#'))
    ) {
      visitor.sentence(rows);
      rows = [];
    }
    if (start === end) continue;
    if (end - start > LONGEST_LINE) context.limit('line', end - start, line);
    const content = text.slice(start, end);
    if (content.charCodeAt(0) === 35 && visitor.comment(content, line)) continue;
    if (visitor.skips?.(content, line)) continue;
    const cells = splitCells(content, width);
    width = cells.length;
    rows.push({ cells, line, end, endsInTab: text.charCodeAt(end) === 9 });
    if (width > MOST_COLUMNS) context.limit('columns', width, line);
  }
  if (rows.length > 0) visitor.sentence(rows);
}

/** The width that most rows have, so that the odd one out gets the blame; ties go to the wider. */
export function usualWidth(rows: Row[]): number {
  const first = rows[0].cells.length;
  if (rows.every((row) => row.cells.length === first)) return first;
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0][0];
}

export function widthFault({ cells, line }: Row, expected: number, context: Context): void {
  const size = cells.length < expected ? 'short' : 'long';
  const noun = cells.length === 1 ? 'column' : 'columns';
  context.fault(`the row is too ${size}: ${cells.length} ${noun}, expected ${expected}`, line);
}
