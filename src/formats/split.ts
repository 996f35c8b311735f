import { limitError, limitOf, type Limit } from './limits.js';
import { RECORD_START } from './records.js';
import type { Chunk, Format } from './source.js';
import { countLines } from './strings.js';

const ENTITY_FIELDS = /^#[ \t]*global\.Entity[ \t]*=[ \t]*(\S{1,500})/m;

/** Cuts a stream of text into documents without parsing them. */
export class Splitter {
  private pending = '';
  private line = 1;
  private unfinishedLine = '';
  private heldReturn = false;
  private hasDocument = false;
  private entityFields?: string;
  private readonly isJson: boolean;

  constructor(
    private readonly format: Format,
    private readonly file?: string,
  ) {
    this.isJson = format === 'jsonl' || format === 'e2e';
  }

  *push(piece: string): Generator<Chunk> {
    if (this.format === 'text') return this.append(piece, 'text');
    const text = this.withUnixLines(piece);
    const end = text.lastIndexOf('\n') + 1;
    if (end > 0) {
      const lines = this.unfinishedLine + text.slice(0, end);
      this.unfinishedLine = '';
      yield* this.isJson ? this.records(lines) : this.documents(lines);
    }
    this.unfinishedLine += text.slice(end);
    const limit = this.isJson ? 'text' : 'line';
    if (this.unfinishedLine.length > limitOf(limit)) {
      throw limitError(limit, { file: this.file, line: this.line + countLines(this.pending) });
    }
  }

  *end(): Generator<Chunk> {
    if (this.format !== 'text' && (this.unfinishedLine || this.heldReturn)) yield* this.push('\n');
    if (this.format === 'text' || /\S/.test(this.pending)) yield this.take();
  }

  private withUnixLines(piece: string): string {
    let text = this.heldReturn ? `\r${piece}` : piece;
    this.heldReturn = text.endsWith('\r');
    if (this.heldReturn) text = text.slice(0, -1);
    if (text.includes('\r')) text = text.replace(/\r\n?/g, '\n');
    // Files joined with `cat` keep their byte-order marks.
    return text.includes('\ufeff') ? text.replace(/\ufeff(?=[#{])/g, '') : text;
  }

  private append(text: string, limit: Limit): void {
    this.pending += text;
    if (this.pending.length > limitOf(limit)) {
      throw limitError(limit, { file: this.file, line: this.line });
    }
  }

  private take(): Chunk {
    const { format, file, line, pending: text, entityFields } = this;
    this.line += countLines(text);
    this.pending = '';
    if (format !== 'conllu') return { format, file, line, text };
    this.entityFields = ENTITY_FIELDS.exec(text)?.[1] ?? entityFields;
    return { format, file, line, text, entityFields: this.entityFields };
  }

  /** A record is a line, or the lines from a lone `{` to a `}` in the first column. */
  private *records(lines: string): Generator<Chunk> {
    for (let start = 0; start < lines.length;) {
      const end = lines.indexOf('\n', start) + 1;
      const line = lines.slice(start, end);
      start = end;
      if (!this.hasDocument && !RECORD_START.test(line)) {
        this.line++;
        continue;
      }
      this.append(line, 'text');
      const content = line.trim();
      if (this.hasDocument) this.hasDocument = !/^[}\]]/.test(line);
      else this.hasDocument = content === '{' || content === '[';
      if (!this.hasDocument) yield this.take();
    }
  }

  /** A chunk runs up to the next marker; the first also takes whatever precedes its own. */
  private *documents(lines: string): Generator<Chunk> {
    const word = this.format === 'conllu' ? 'newdoc' : 'begin document';
    let start = 0;
    for (let at = lines.indexOf(word); at >= 0; at = lines.indexOf(word, lines.indexOf('\n', at))) {
      const lineStart = lines.lastIndexOf('\n', at) + 1;
      const isMarker = /^\s*"?#\s*$/.test(lines.slice(lineStart, at));
      if (!isMarker || /\w/.test(lines[at + word.length])) continue;
      this.append(lines.slice(start, lineStart), 'document');
      start = lineStart;
      if (this.hasDocument || /^"?1"?\t[^\t\n]*\t[^\t\n]*\t/m.test(this.pending)) yield this.take();
      this.hasDocument = true;
    }
    this.append(lines.slice(start), 'document');
  }
}
