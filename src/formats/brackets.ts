import type { Entity, Mention } from '../document/document.js';
import { quote, type Context } from './context.js';
import type { MentionCollector } from './mentions.js';

export const isBlank = (cell: string): boolean => cell === '_' || cell === '-' || cell === '';

export function looksLikeCoreference(cell: string): boolean {
  return (
    isBlank(cell) || /^[|_]?(\([\w.-]*\d|\([\w.-]+(\)|\||$)|(?=[A-Za-z_.-]*\d)[\w.-]+\))/.test(cell)
  );
}

/** Bars are optional, and some answers append a bracket to the `_` of an empty cell. */
const BRACKET = /[|\s_]*(\(?)([^()|\s]+)(\)?)[|\s]*/y;
/** Some of the 2010 answers have a semantic role where they mean no mention. */
const STRAY_ROLE = /^arg[\dLM]/;

/**
 * Reads one cell of open-close notation. Like the official scorers, it takes one-token mentions
 * first, then openings, then closings, whatever their order in the cell.
 */
export function readBrackets(
  cell: string,
  position: number,
  line: number,
  mentions: MentionCollector,
  context: Context,
): void {
  if (isBlank(cell) || cell === '|' || cell === '*') return;
  const opened: string[] = [];
  const closed: string[] = [];
  for (let at = 0; at < cell.length; at = BRACKET.lastIndex) {
    BRACKET.lastIndex = at;
    const match = BRACKET.exec(cell);
    if (match && STRAY_ROLE.test(match[0])) {
      context.warn('stray-role', `ignored ${quote(match[2])} in the coreference column`, line);
      continue;
    }
    // Some corpora repeat an entity's bare number on the tokens inside its mention.
    if (!match || !(match[1] || match[3] || isBlank(match[2]) || /^\d+$/.test(match[2]))) {
      return context.fault(
        `${quote(cell)} is not coreference notation such as (1, 1) or (1)`,
        line,
      );
    }
    if (match[1] && match[3]) mentions.add(match[2], { first: position, last: position }, line);
    else if (match[1]) opened.push(match[2]);
    else if (match[3]) closed.push(match[2]);
  }
  for (const id of opened) mentions.open(id, position, line);
  for (const id of closed) {
    const span = mentions.close(id, position, line);
    if (span) mentions.add(id, span, line);
  }
}

export interface Bracketed {
  mention: Pick<Mention, 'first' | 'last'>;
  open: string;
  close: string;
}

/** Each token's brackets, well nested; undefined where it has none. */
export function bracketCells(
  spans: Bracketed[],
  tokenCount: number,
  separator: string,
): (string | undefined)[] {
  const cells = new Array<string | undefined>(tokenCount).fill(undefined);
  const put = (position: number, bracket: string): void => {
    const cell = cells[position];
    cells[position] = cell === undefined ? bracket : cell + separator + bracket;
  };
  const sorted = spans.toSorted(
    (a, b) => a.mention.first - b.mention.first || b.mention.last - a.mention.last,
  );
  for (const { mention, open } of sorted) {
    put(mention.first, mention.first === mention.last ? `(${open})` : `(${open}`);
  }
  for (const { mention, close } of sorted.reverse()) {
    if (mention.first === mention.last) continue;
    const cell = cells[mention.last];
    // With no separator, `(1` followed by `2)` would read as one bracket.
    const wouldMerge = separator === '' && cell !== undefined && !cell.endsWith(')');
    if (wouldMerge) cells[mention.last] = `${close})${cell}`;
    else put(mention.last, `${close})`);
  }
  return cells;
}

/** The last column of a document. The official scorers read only numbers as ids. */
export function coreferenceCells(entities: Entity[], tokenCount: number): (string | undefined)[] {
  const ids = new Set(entities.map(({ id }) => id));
  const keepsIds = ids.size === entities.length && entities.every(({ id }) => /^\d+$/.test(id));
  const spans: Bracketed[] = [];
  entities.forEach((entity, index) => {
    const id = keepsIds ? entity.id : String(index + 1);
    for (const mention of entity.mentions) spans.push({ mention, open: id, close: id });
  });
  return bracketCells(spans, tokenCount, '|');
}
