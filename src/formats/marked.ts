import type { Entity, Sentence } from '../document/document.js';
import { coreferenceCells, readBrackets } from './brackets.js';
import type { Context } from './context.js';
import { countTokens } from './count.js';
import { applyEdits, lineStart, type Edit } from './edits.js';
import { stemOf } from './inputs.js';
import { MentionCollector } from './mentions.js';
import { visitRows, type Row } from './rows.js';
import { UNNAMED, type Source, type SourceDocument } from './source.js';
import { undoSpreadsheet } from './spreadsheet.js';
import { detach } from './strings.js';

// What SemEval-2010 and CoNLL-2012 files share: document markers, and coreference in the last column.

const MARKER = /^#\s*(begin|end) document\b(.*)$/s;
/** Not a comment: a row for the word `#`, or one whose number a spreadsheet replaced by `#N/A`. */
const ROW_WITH_A_HASH = /^#\S*\t+\S+$|^#\S*(\t[^\t]+){9}/;

/** `(name); part 002` gives `name_2`, and part 0 the bare name. */
function idOf(header: string, file?: string): string {
  const match = /^\((.*)\);(?:\s*part\s+(\d+)|\s*__)?$/.exec(header);
  if (!match) return header || UNNAMED;
  const name = match[1] === '__' && file ? stemOf(file) : match[1];
  return Number(match[2]) > 0 ? `${name}_${Number(match[2])}` : name;
}

export interface MarkedRows {
  id: string;
  line: number;
  text: string;
  sentences: Row[][];
}

/** Undefined if the chunk holds only comments. */
export function readMarkedRows(context: Context): MarkedRows | undefined {
  const text = undoSpreadsheet(context.chunk.text);
  const result: MarkedRows = { id: UNNAMED, line: context.chunk.line, text, sentences: [] };
  const isMarked = /^[ \t]*#[ \t]*begin document\b/m.test(text);
  let place = (isMarked ? 'before' : 'inside') as 'before' | 'inside' | 'after';
  visitRows(text, context, {
    comment(content, line) {
      const marker = MARKER.exec(content);
      if (!marker) return place !== 'inside' || !ROW_WITH_A_HASH.test(content);
      place = marker[1] === 'begin' ? 'inside' : 'after';
      if (place === 'inside') {
        result.id = detach(idOf(marker[2].trim(), context.file));
        result.line = line;
      }
      return true;
    },
    skips(content, line) {
      if (place === 'after' && content.includes('\t')) {
        throw context.error('a row after "#end document"; is a "#begin document" missing?', line);
      }
      return place !== 'inside';
    },
    sentence: (rows) => result.sentences.push(rows),
  });
  if (isMarked && place === 'inside') {
    const message = 'this document has no "#end document" line; is the file cut off?';
    context.warn('no-end-marker', message, result.line);
  }
  return isMarked || result.sentences.length > 0 ? result : undefined;
}

/** Reads the last column, and notes where it lies so that it can be replaced. */
export class LastColumn {
  private readonly cuts: number[] = [];
  private readonly mentions: MentionCollector;
  private blank?: string;

  constructor(private readonly context: Context) {
    this.mentions = new MentionCollector(context);
  }

  read(row: Row, isPresent: boolean): void {
    if (!isPresent) {
      this.cuts.push(row.end, row.end + Number(row.endsInTab));
      return;
    }
    const cell = row.cells[row.cells.length - 1];
    const position = this.cuts.length / 2;
    this.cuts.push(row.end - cell.length, row.end);
    if (cell === '_' || cell === '-') this.blank ??= cell;
    else if (this.context.readsEntities) {
      readBrackets(cell, position, row.line, this.mentions, this.context);
    }
  }

  finish({ id, line, text }: MarkedRows, sentences: Sentence[]): SourceDocument {
    const { format, file } = this.context.chunk;
    for (const each of sentences)
      this.context.limit('sentence', each.tokens.length, each.line ?? line);
    // A broken row has lost its brackets, and their partners are not at fault.
    const hasLostRows = this.cuts.length < 2 * countTokens(sentences);
    const entities = hasLostRows ? [] : this.mentions.finish();
    const source = { text, cuts: this.cuts, blank: this.blank };
    return { id, sentences, entities, file, line, format, source };
  }
}

export function replaceLastColumn(source: Source, entities: Entity[], usualBlank: string): string {
  const { text, cuts, blank = usualBlank } = source;
  const cells = coreferenceCells(entities, cuts.length / 2);
  const edits: Edit[] = [];
  for (let i = 0; i < cells.length; i++) {
    const start = cuts[2 * i];
    const end = cuts[2 * i + 1];
    const cell = cells[i] ?? blank;
    if (end - start === cell.length && text.startsWith(cell, start)) continue;
    const isNewColumn = start === end || text[start] === '\t';
    const separator = isNewColumn ? separatorOf(text.slice(lineStart(text, start), end)) : '';
    edits.push({ start, end, text: separator + cell });
  }
  return applyEdits(text, edits);
}

const separatorOf = (row: string): string =>
  /\S +\S/.test(row) && !row.includes('\t') ? ' ' : '\t';
