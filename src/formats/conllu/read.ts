import { tokensOf, type Annotation, type Sentence, type Token } from '../../document/document.js';
import { quote, type Context } from '../context.js';
import { bracketNames } from '../names.js';
import { visitRows, widthFault, type Row } from '../rows.js';
import { UNNAMED, type SourceDocument } from '../source.js';
import { undoSpreadsheet } from '../spreadsheet.js';
import { detach, wholeNumber } from '../strings.js';
import { EntityReader, fingerprintOf } from './entity.js';
import { attribute } from './misc.js';
import { TextBuilder, type Surface } from './text.js';

const COLUMNS = 10;
const ID = /^(\d+)(?:([-.])([1-9]\d*))?$/;

const valueOf = (cell: string) => (cell === '_' || cell === '' ? undefined : detach(cell));

function commentValue(comments: string[], pattern: RegExp): string | undefined {
  const comment = comments.find((each) => pattern.test(each));
  return comment?.slice(comment.indexOf('=') + 1).trim();
}

function readToken(cells: string[], isEmpty: boolean): Token {
  const [, form, lemma, universal, fine, features, , relation, dependencies, misc] = cells;
  const token: Token = { form: detach(form) };
  const annotation: Annotation = {
    lemma: valueOf(lemma),
    tag: valueOf(universal) ?? valueOf(fine),
    fineTag: valueOf(fine),
    features: valueOf(features),
    head: undefined,
    relation: valueOf(relation),
    namedEntity: valueOf(attribute(misc, 'NE') ?? attribute(misc, 'NER') ?? ''),
  };
  if (isEmpty) {
    token.empty = true;
    token.deps = valueOf(dependencies);
    annotation.relation = /:([^|]+)/.exec(dependencies)?.[1] ?? annotation.relation;
  }
  // It is the only annotation there is, and a gold setting falls back on the predicted side.
  const { tag, namedEntity } = annotation;
  const any = tag ?? annotation.lemma ?? annotation.features ?? annotation.relation ?? namedEntity;
  if (any !== undefined || cells[6] !== '_') token.predicted = annotation;
  return token;
}

class DocumentReader {
  readonly sentences: Sentence[] = [];
  readonly cuts: number[] = [];
  readonly text = new TextBuilder();
  readonly entities: EntityReader;
  hasLostRows = false;
  private readonly comments: string[] = [];
  private rows: Row[] = [];
  private hasWords = false;

  constructor(private readonly context: Context) {
    this.entities = new EntityReader(context);
  }

  addComment(comment: string): void {
    this.endSentence();
    this.comments.push(comment);
  }

  /** Blank lines may be missing or doubled, so the ids say where sentences start. */
  addRow(row: Row): void {
    const [id] = row.cells;
    if (this.hasWords && /^(1(-\d+)?|0\.1)$/.test(id)) this.endSentence();
    this.hasWords ||= wholeNumber(id) > 0;
    this.context.limit('sentence', this.rows.push(row), row.line);
  }

  endSentence(): void {
    if (this.rows.length > 0) this.readSentence(this.rows);
    this.rows = [];
    this.hasWords = false;
  }

  private isSound(row: Row): boolean {
    if (row.cells.length === COLUMNS - 1 && row.endsInTab) row.cells.push('');
    if (row.cells.length !== COLUMNS) widthFault(row, COLUMNS, this.context);
    else if (ID.test(row.cells[0])) return true;
    else
      this.context.fault(`${quote(row.cells[0])} in the first column is not a token id`, row.line);
    this.hasLostRows = true;
    return false;
  }

  private readSentence(rows: Row[]): void {
    const tokens: Token[] = [];
    const tokenRows: Row[] = [];
    const surfaces: Surface[] = [];
    let words = 0;
    let rangeEnd = 0;
    for (const row of rows) {
      if (!this.isSound(row)) continue;
      const [, first, kind, second] = ID.exec(row.cells[0])!;
      const misc = row.cells[COLUMNS - 1];
      if (kind === '-') {
        surfaces.push({ form: row.cells[1], misc, words: [] });
        rangeEnd = Number(second);
        continue;
      }
      if (row.cells[1] === '')
        this.context.warn('empty-word', 'the word in column 2 is empty', row.line);
      const token = readToken(row.cells, kind === '.');
      if (!token.empty) {
        if (Number(first) !== ++words && !this.hasLostRows) {
          this.context.fault(`expected word ${words} of the sentence, found ${first}`, row.line);
        }
        words = Number(first);
        if (words > rangeEnd || surfaces.length === 0) {
          surfaces.push({ form: token.form, misc, words: [] });
        }
        surfaces[surfaces.length - 1].words.push(token);
      }
      tokens.push(token);
      tokenRows.push(row);
      this.readMisc(row, misc);
    }
    for (const { form, words } of surfaces) {
      if (words.length > 1) words[0].multiword = { form: detach(form), words: words.length };
    }
    this.attachHeads(tokens, tokenRows);
    bracketNames(tokens.map((token) => token.predicted));
    const comments = this.comments.splice(0);
    const isNewParagraph = comments.some((comment) => /^#\s*newpar\b/.test(comment));
    this.text.add(tokens, surfaces, commentValue(comments, /^#\s*text\s*=/), isNewParagraph);
    const speaker = valueOf(commentValue(comments, /^#\s*speaker(_id)?\s*=/) ?? '');
    if (tokens.length > 0) this.sentences.push({ tokens, speaker, comments, line: rows[0].line });
  }

  private readMisc({ end, line }: Row, misc: string): void {
    const position = this.cuts.length / 2;
    const start = misc === '' ? end + 1 : end - misc.length;
    this.cuts.push(start, start + misc.length);
    const brackets = this.context.readsEntities && attribute(misc, 'Entity');
    if (brackets) this.entities.read(brackets, position, line);
  }

  /** Empty nodes take up positions, so a head's position is not always its id. */
  private attachHeads(tokens: Token[], rows: Row[]): void {
    const positions = new Map(rows.map(({ cells }, i) => [cells[0], i + 1])).set('0', 0);
    tokens.forEach(({ predicted, deps }, i) => {
      const id = deps?.split(':', 1)[0] ?? rows[i].cells[6];
      if (!predicted || id === '_' || id === '') return;
      predicted.head = positions.get(id) ?? 0;
      if (positions.has(id) || this.hasLostRows) return;
      if (!ID.test(id)) this.context.fault(`the head ${quote(id)} is not a token id`, rows[i].line);
      else {
        const message = `the head ${id} is outside its sentence; read as a root`;
        this.context.warn('bad-head', message, rows[i].line);
      }
    });
  }
}

export function readConllu(context: Context): SourceDocument[] {
  const text = undoSpreadsheet(context.chunk.text);
  const reader = new DocumentReader(context);
  let id: string | undefined;
  let line = context.chunk.line;
  let isTitle = true;
  visitRows(text, context, {
    endsSentenceAtComment: true,

    comment(content, at) {
      const marker = /^#\s*newdoc\b(?:\s+id)?\s*=?\s*(.*)$/s.exec(content);
      if (marker) [id, line] = [detach(marker[1]) || UNNAMED, at];
      reader.addComment(content);
      return true;
    },
    skips: (content) =>
      (isTitle &&= id === undefined && !/^\d[\d.-]*(\t| +(\S+ +){8})/.test(content)),
    sentence: (rows) => rows.forEach((row) => reader.addRow(row)),
  });
  reader.endSentence();
  const { sentences, cuts } = reader;
  if (id === undefined && sentences.length === 0) {
    if (/^[^#\s]/m.test(text)) context.fault('found no CoNLL-U rows', line);
    return [];
  }
  const entities = reader.hasLostRows ? [] : reader.entities.finish(sentences);
  const raw = reader.text.finish();
  if (raw === undefined) {
    for (const token of tokensOf({ sentences })) token.start = token.end = undefined;
  }
  const { file, entityFields } = context.chunk;
  const fingerprint = context.readsEntities ? fingerprintOf(entities) : undefined;
  const source = { text, cuts, fingerprint, entityFields };
  return [
    { id: id ?? UNNAMED, sentences, entities, text: raw, file, line, format: 'conllu', source },
  ];
}
