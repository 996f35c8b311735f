import type { Annotation, Sentence, Token } from '../../document/document.js';
import { isBlank, looksLikeCoreference } from '../brackets.js';
import type { Context } from '../context.js';
import { LastColumn, readMarkedRows } from '../marked.js';
import { regroup } from '../regroup.js';
import { usualWidth, widthFault, type Row } from '../rows.js';
import type { SourceDocument } from '../source.js';
import { detach, wholeNumber } from '../strings.js';

const NUMBER = 2;
const WORD = 3;
const TAG = 4;
const LEMMA = 6;
const SPEAKER = 9;
const NAME = 10;

const ESCAPES = new Map([
  ['-LRB-', '('],
  ['-RRB-', ')'],
  ['-LSB-', '['],
  ['-RSB-', ']'],
  ['-LCB-', '{'],
  ['-RCB-', '}'],
  ['/.', '.'],
  ['/?', '?'],
  ['/-', '-'],
]);

/** Turns `(ORG*`, `*` and `*)` into open-close notation with the label on both brackets. */
function readName(cell: string, open: string[]): string | undefined {
  const brackets: string[] = [];
  for (const [bracket] of cell.matchAll(/\([^()*]+|\)/g)) {
    if (bracket !== ')') {
      open.push(bracket.slice(1));
      brackets.push(bracket);
    } else if (brackets.length > 0 && !brackets[brackets.length - 1].endsWith(')')) {
      open.pop();
      brackets[brackets.length - 1] += ')';
    } else if (open.length > 0) brackets.push(`${open.pop()})`);
  }
  return brackets.join('|') || undefined;
}

function readSentence(rows: Row[], least: number, last: LastColumn, context: Context): Sentence {
  const usual = Math.max(least, usualWidth(rows));
  const hasMentions = ({ cells }: Row) =>
    cells.length === usual && looksLikeCoreference(cells[usual - 1]);
  // `(ORG)` and `(V*)` in the last column show that the coreference column is absent.
  const isStarred = rows.some(({ cells }) => /\*|^\([A-Z_]+\)$/.test(cells[usual - 1] ?? ''));
  const hasLast = usual !== WORD + 1 && !isStarred && rows.some(hasMentions);
  const width = usual - Number(hasLast);
  if (!hasLast && width <= WORD) widthFault(rows[0], WORD + 2, context);
  const valueIn = ({ cells }: Row, column: number) =>
    column < width && !isBlank(cells[column] ?? '') ? detach(cells[column]) : undefined;
  const openNames: string[] = [];
  const tokens = rows.map((row): Token => {
    const { length } = row.cells;
    if (length !== width + 1 && (length !== width || (hasLast && !row.endsInTab))) {
      widthFault(row, usual, context);
      return { form: '' };
    }
    last.read(row, length > width);
    const word = width > WORD ? row.cells[WORD] : '';
    const token: Token = { form: ESCAPES.get(word) ?? detach(word) };
    if (word === '_') token.empty = true;
    const annotation: Annotation = {
      lemma: valueIn(row, LEMMA),
      tag: valueIn(row, TAG),
      namedEntity: readName(valueIn(row, NAME) ?? '', openNames),
    };
    if (annotation.lemma ?? annotation.tag ?? annotation.namedEntity) token.predicted = annotation;
    return token;
  });
  return { tokens, speaker: valueIn(rows[0], SPEAKER), line: rows[0].line };
}

export function readConll2012(context: Context): SourceDocument[] {
  const marked = readMarkedRows(context);
  if (!marked) return [];
  const last = new LastColumn(context);
  // Only the number of role columns may vary from sentence to sentence.
  const least = marked.sentences.length && Math.min(NAME + 1, usualWidth(marked.sentences.flat()));
  const isNumbered = wholeNumber(marked.sentences[0]?.[0].cells[NUMBER] ?? '') >= 0;
  const groups = isNumbered ? regroup(marked.sentences, NUMBER, context) : marked.sentences;
  const sentences = groups.map((rows) => readSentence(rows, least, last, context));
  return [last.finish(marked, sentences)];
}
