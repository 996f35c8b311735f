import { tokensOf, type Document, type Sentence, type Token } from '../../document/document.js';
import { coreferenceCells } from '../brackets.js';
import { Context } from '../context.js';
import { applyEdits, lineStart, type Edit } from '../edits.js';
import { readMarkedRows } from '../marked.js';
import type { Source } from '../source.js';
import { cellOf } from '../strings.js';
import { FIXED_COLUMNS } from './read.js';

const LAYERS = [
  'lemma',
  'tag',
  'features',
  'head',
  'relation',
  'namedEntity',
  'predicate',
] as const;

/** The first 16 columns. */
function fixedCells(token: Token, index: number): string[] {
  const cells = [String(index + 1), token.empty ? '_' : cellOf(token.form)];
  for (const layer of LAYERS)
    cells.push(cellOf(token.gold?.[layer]), cellOf(token.predicted?.[layer]));
  return cells;
}

function roleCounts({ tokens }: Sentence): number[] {
  return (['gold', 'predicted'] as const).map((side) =>
    tokens.reduce((most, token) => Math.max(most, token[side]?.roles?.length ?? 0), 0),
  );
}

export function writeSemeval(document: Document): string {
  const last = coreferenceCells(document.entities, tokensOf(document).length);
  const id = cellOf(document.id);
  const lines = [`#begin document ${id}`];
  let position = 0;
  for (const sentence of document.sentences) {
    const [gold, predicted] = roleCounts(sentence);
    sentence.tokens.forEach((token, index) => {
      const cells = fixedCells(token, index);
      for (let i = 0; i < gold; i++) cells.push(cellOf(token.gold?.roles?.[i]));
      for (let i = 0; i < predicted; i++) cells.push(cellOf(token.predicted?.roles?.[i]));
      lines.push(`${cells.join('\t')}\t${last[position++] ?? '_'}`);
    });
    lines.push('');
  }
  return `${lines.join('\n')}\n#end document ${id}\n`;
}

/** Puts a document's predicted annotation into the text that it was read from. */
export function replaceSemevalAnnotation({ text, cuts }: Source, document: Document): string {
  const context = new Context({ format: 'semeval', line: 1, text }, {});
  const rows = readMarkedRows(context)?.sentences.flat() ?? [];
  const edits: Edit[] = [];
  for (const { tokens } of document.sentences) {
    tokens.forEach((token, index) => {
      const position = edits.length;
      const [old, end] = [rows[position].cells, cuts[2 * position + 1]];
      const last = text.slice(cuts[2 * position], end).trim();
      const fresh = fixedCells(token, index);
      const isPredicted = (column: number) =>
        column > 1 && column < FIXED_COLUMNS - 2 && column % 2 === 1;
      const cells =
        old.length < FIXED_COLUMNS
          ? [...fresh, last || '_']
          : [...old.map((cell, i) => (isPredicted(i) ? fresh[i] : cell)), ...(last ? [] : ['_'])];
      edits.push({ start: lineStart(text, end), end, text: cells.join('\t') });
    });
  }
  return applyEdits(text, edits);
}
