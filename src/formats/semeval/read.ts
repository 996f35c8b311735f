import type { Annotation, Token } from '../../document/document.js';
import { isBlank, looksLikeCoreference } from '../brackets.js';
import { quote, type Context } from '../context.js';
import { LastColumn, readMarkedRows } from '../marked.js';
import { bracketNames } from '../names.js';
import { regroup } from '../regroup.js';
import { usualWidth, widthFault, type Row } from '../rows.js';
import type { SourceDocument } from '../source.js';
import { detach, wholeNumber } from '../strings.js';

/** The gold columns, counted from 0. Each predicted one follows its gold one. */
const LEMMA = 2;
const TAG = 4;
const FEATURES = 6;
const HEAD = 8;
const RELATION = 10;
const NAME = 12;
const PREDICATE = 14;
export const FIXED_COLUMNS = 16;

const valueOf = (cell: string): string | undefined => (isBlank(cell) ? undefined : detach(cell));

function readAnnotation(
  row: Row,
  side: 0 | 1,
  length: number,
  context: Context,
  gold?: Annotation,
) {
  const { cells } = row;
  const lemmaCell = cells[LEMMA + side];
  const lemma = lemmaCell === '-' && cells[1] === '-' ? '-' : valueOf(lemmaCell);
  const tag = valueOf(cells[TAG + side]);
  const featureCell = cells[FEATURES + side];
  const features = featureCell === gold?.features ? gold.features : valueOf(featureCell);
  const relation = valueOf(cells[RELATION + side]);
  const namedEntity = valueOf(cells[NAME + side]);
  const predicate = valueOf(cells[PREDICATE + side]);
  const headCell = cells[HEAD + side];
  let head = isBlank(headCell) ? undefined : wholeNumber(headCell);
  if (head !== undefined && (head < 0 || head > length)) {
    const where = `the head ${quote(headCell)} in column ${HEAD + side + 1}`;
    if (head < 0) context.fault(`${where} is not a token number`, row.line);
    else context.warn('bad-head', `${where} is outside its sentence; read as a root`, row.line);
    head = 0;
  }
  // A hyphen's lemma alone does not show that a file which writes `-` for nothing has this side.
  const any = tag ?? features ?? head ?? relation ?? namedEntity ?? predicate ?? valueOf(lemmaCell);
  if (any === undefined) return undefined;
  return { lemma, tag, features, head, relation, namedEntity, predicate } as Annotation;
}

interface Shape {
  /** The number of columns before the coreference. */
  width: number;
  goldRoles: number;
}

const hasNoRoles = (row: Row): boolean => row.cells.length === FIXED_COLUMNS + 1 && !row.endsInTab;

/** Finds where the role columns end, given that the last column may be empty or absent. */
function shapeOf(rows: Row[]): Shape {
  if (rows.every(hasNoRoles)) return { width: FIXED_COLUMNS, goldRoles: 0 };
  let widest = usualWidth(rows);
  const hasBrackets = (row: Row) => /[()]/.test(row.cells[row.cells.length - 1]);
  if (rows.some((row) => row.cells.length === widest + 1 && hasBrackets(row))) widest++;
  const extra = widest - FIXED_COLUMNS;
  if (extra <= 0) return { width: FIXED_COLUMNS, goldRoles: 0 };
  const [gold, predicted] = [PREDICATE, PREDICATE + 1].map(
    (column) => rows.filter(({ cells }) => !isBlank(cells[column] ?? '')).length,
  );
  const full = rows.filter((row) => row.cells.length === widest);
  const { endsInTab } = full[0];
  const hasLast =
    full.some(hasBrackets) ||
    (extra % 2 === 1
      ? !(endsInTab && extra === gold + predicted)
      : !endsInTab && extra === gold + predicted + 1);
  const roles = extra - Number(hasLast);
  const goldRoles = roles === gold + predicted ? gold : Math.ceil(roles / 2);
  return { width: FIXED_COLUMNS + roles, goldRoles };
}

function addRoles(token: Token, side: 'gold' | 'predicted', cells: string[]): void {
  if (cells.length === 0) return;
  (token[side] ??= {}).roles = cells.map((cell) => valueOf(cell) ?? '_');
}

function readFullSentence(rows: Row[], last: LastColumn, context: Context): Token[] {
  const { width, goldRoles } = shapeOf(rows);
  const lacksLast = rows.every((row) => row.cells.length <= width);
  let hasBareNames = false;
  const tokens = rows.map((row): Token => {
    const { cells } = row;
    const fits =
      cells.length === width + 1 || (cells.length === width && (lacksLast || row.endsInTab));
    if (!fits) {
      widthFault(row, width + 1, context);
      return { form: '' };
    }
    if (cells[1] === '') context.warn('empty-word', 'the word in column 2 is empty', row.line);
    const gold = readAnnotation(row, 0, rows.length, context);
    const predicted = readAnnotation(row, 1, rows.length, context, gold);
    const token: Token = { form: detach(cells[1]), gold, predicted };
    if (width > FIXED_COLUMNS) {
      addRoles(token, 'gold', cells.slice(FIXED_COLUMNS, FIXED_COLUMNS + goldRoles));
      addRoles(token, 'predicted', cells.slice(FIXED_COLUMNS + goldRoles, width));
    }
    if (cells[1] === '_' && isDroppedSubject(token)) token.empty = true;
    hasBareNames ||= isBare(gold?.namedEntity) || isBare(predicted?.namedEntity);
    last.read(row, cells.length > width);
    return token;
  });
  if (hasBareNames) {
    bracketNames(tokens.map((token) => token.gold));
    bracketNames(tokens.map((token) => token.predicted));
  }
  return tokens;
}

const isBare = (name?: string): boolean => name !== undefined && !/[()]/.test(name);

/** A real underscore has itself as its lemma, which reads as none, so only the tag can tell. */
function isDroppedSubject({ predicted }: Token): boolean {
  return !/^(\$|f|punct|sym|nfp|let|spec|xy?$|[.,:])/i.test(predicted?.tag ?? '');
}

interface NarrowLayout {
  isNumbered: boolean;
  /** The form's column, if there is one. */
  form?: number;
  /** The number of columns before the coreference. */
  width: number;
}

/** Files with a token number, a form and coreference, or any one or two of them. */
function narrowLayoutOf(rows: Row[], context: Context): NarrowLayout {
  const mostly = (some: Row[], test: (cells: string[]) => boolean) =>
    some.filter(({ cells }) => test(cells)).length > some.length / 2;
  const isNumbered = mostly(rows, (cells) => Number(cells[0]) >= 0);
  const usual = usualWidth(rows);
  const endsInMentions = (cells: string[]) => looksLikeCoreference(cells[cells.length - 1]);
  const width = usual - Number(usual > 1 && mostly(rows, endsInMentions));
  // One more column would make this the full layout.
  if (width === FIXED_COLUMNS - 1) widthFault(rows[0], FIXED_COLUMNS + 1, context);
  const form = Number(isNumbered);
  const unread = rows.find(({ cells }) => !cells.slice(form + 1, width).every(isBlank));
  if (unread) {
    const message = `rows have ${usual} columns, not 17 or more; read only the words and coreference`;
    context.warn('unknown-columns', message, unread.line);
  }
  return { isNumbered, form: form < width ? form : undefined, width };
}

function readNarrowSentence(rows: Row[], layout: NarrowLayout, last: LastColumn, context: Context) {
  const { form, width } = layout;
  const lacksLast = rows.every((row) => row.cells.length <= width);
  return rows.map((row): Token => {
    const { length } = row.cells;
    if (length !== width + 1 && (length !== width || !(lacksLast || row.endsInTab))) {
      widthFault(row, width + Number(!lacksLast), context);
      return { form: '' };
    }
    last.read(row, length > width);
    if (form === undefined) return { form: '' };
    return row.cells[form] === '_' ? { form: '_', empty: true } : { form: detach(row.cells[form]) };
  });
}

const isFull = (blocks: Row[][]): boolean =>
  blocks.some((rows) => rows.some((row) => row.cells.length >= FIXED_COLUMNS));

export function readSemeval(context: Context): SourceDocument[] {
  const marked = readMarkedRows(context);
  if (!marked) return [];
  const blocks = marked.sentences;
  const last = new LastColumn(context);
  const layout =
    blocks.length && !isFull(blocks) ? narrowLayoutOf(blocks.flat(), context) : undefined;
  const groups = layout?.isNumbered === false ? blocks : regroup(blocks, 0, context);
  const sentences = groups.map((rows) => ({
    tokens: layout
      ? readNarrowSentence(rows, layout, last, context)
      : readFullSentence(rows, last, context),
    line: rows[0].line,
  }));
  return [last.finish(marked, sentences)];
}
