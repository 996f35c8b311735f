import { tokensOf, type Document, type Sentence, type Token } from '../../document/document.js';
import { coreferenceCells } from '../brackets.js';
import { cellOf } from '../strings.js';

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
export function fixedCells(token: Token, index: number): string[] {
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
