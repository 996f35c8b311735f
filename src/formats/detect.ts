import { looksLikeCoreference } from './brackets.js';
import { RECORD_START } from './records.js';
import type { Format } from './source.js';
import { undoSpreadsheet } from './spreadsheet.js';

/** How much of a file's start decides its format. */
export const DETECTED_CHARACTERS = 1 << 16;
const DETECTED_ROWS = 200;

const isNumber = (cell = ''): boolean => /^\d+$/.test(cell);
const isTokenNumber = (cell: string): boolean => /^\d+([-.]\d+)?$/.test(cell);

function mostly(rows: string[][], test: (row: string[], index: number) => boolean): boolean {
  return rows.filter(test).length > rows.length * 0.6;
}

function rowsOf(lines: string[]): string[][] {
  return lines
    .filter((line) => line !== '' && !line.startsWith('#'))
    .slice(0, DETECTED_ROWS)
    .map((line) => line.split(line.includes('\t') ? '\t' : / +/).map((cell) => cell.trim()));
}

/** Rows that start with a document name, a part and a token number. */
function hasNameColumns(rows: string[][]): boolean {
  return mostly(rows, (row) => row.length >= 4 && isNumber(row[1]) && isNumber(row[2]));
}

/** Token numbers count up and restart; a table of figures or a numbered list in prose is no match. */
function countsTokens(rows: string[][], column: number): boolean {
  return mostly(rows, (row, i) => {
    const step = Number(row[column]) - Number(rows[i - 1]?.[column]);
    return isNumber(row[column]) && (step === 1 || Number(row[column]) <= 1);
  });
}

function detectMarked(rows: string[][]): Format {
  if (hasNameColumns(rows)) return 'conll2012';
  // The reference scorer's own files have only a document name and the coreference.
  const repeatsName = (row: string[]) =>
    row.length === 2 && row[0] === rows[0][0] && !isNumber(row[0]) && looksLikeCoreference(row[1]);
  return rows.length > 2 && rows.every(repeatsName) ? 'conll2012' : 'semeval';
}

function detectUnmarked(lines: string[]): Format {
  const rows = rowsOf(lines);
  const numbered = rows.filter((row) => isTokenNumber(row[0]));
  const hasComments = lines.some((line) => /^#\s*(newdoc\b|(sent_id|global\.\w+)\s*=)/.test(line));
  if (
    hasComments &&
    (numbered.length > 0 || rows.some((row) => row.length === 10 && row.includes('_')))
  )
    return 'conllu';
  const isConllu = (row: string[]) =>
    isTokenNumber(row[0]) && row.length === 10 && /^(\d+|_)$/.test(row[6]);
  if (mostly(rows, isConllu) || numbered.filter(isConllu).length > 2) return 'conllu';
  if (hasNameColumns(rows) && countsTokens(rows, 2)) return 'conll2012';
  const isFull = (row: string[]) =>
    isNumber(row[0]) &&
    row.length >= 16 &&
    /^(\d+|_|-)$/.test(row[8]) &&
    /^(\d+|_|-)$/.test(row[9]);
  if (mostly(rows, isFull) || rows.filter(isFull).length > 2) return 'semeval';
  const isNarrow = (row: string[]) =>
    (row.length === 2 && !row[1].includes(' ')) ||
    (row.length > 2 && looksLikeCoreference(row[row.length - 1]));
  if (countsTokens(rows, 0) && mostly(rows, isNarrow)) return 'semeval';
  const isWordAndMentions = (row: string[]) => row.length === 2 && looksLikeCoreference(row[1]);
  return rows.length > 2 && rows.every(isWordAndMentions) ? 'semeval' : 'text';
}

function detectJson(head: string): Format | undefined {
  const json = head.slice(Math.max(0, head.search(RECORD_START))).trimStart();
  if (!/^(\[\s*)?\{\s*"[^"\n]*"\s*:/.test(json)) return undefined;
  const [firstLine] = json.split('\n', 1);
  const record = firstLine.length > 1 ? firstLine : json;
  const isTokenised =
    /"(sentences|clusters)"\s*:\s*\[\s*\[/.test(record) ||
    (/"(doc_key|sentences)"\s*:/.test(record) && !/"text"\s*:/.test(record));
  return isTokenised ? 'e2e' : 'jsonl';
}

function detectColumns(head: string): Format {
  // The sample's last line may be cut off inside quotation marks.
  const whole =
    head.length < DETECTED_CHARACTERS / 2 ? head : head.slice(0, head.lastIndexOf('\n') + 1);
  const lines = undoSpreadsheet(whole)
    .split('\n')
    .map((line) => line.trim());
  const marker = lines.findIndex((line) => /^"?#\s*begin document\b/.test(line));
  return marker >= 0 ? detectMarked(rowsOf(lines.slice(marker))) : detectUnmarked(lines);
}

export function detectFormat(start: string): Format {
  const head = start.slice(0, DETECTED_CHARACTERS).replace(/\r\n?/g, '\n');
  return detectJson(head) ?? detectColumns(head);
}
