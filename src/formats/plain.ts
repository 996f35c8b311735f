import type { Document } from '../document/document.js';
import type { Context } from './context.js';
import { stemOf } from './inputs.js';
import { readRecords, recordId } from './records.js';
import { UNNAMED, type SourceDocument } from './source.js';

export function readPlainText({ chunk }: Context): SourceDocument[] {
  const { text, file, line } = chunk;
  const id = file ? stemOf(file) : UNNAMED;
  const source = { text, cuts: [] };
  return [{ id, sentences: [], entities: [], text, file, line, format: 'text', source }];
}

export function readJsonl(context: Context): SourceDocument[] {
  return readRecords(context).map(({ fields, line, text: json }, index) => {
    const { text } = fields;
    if (typeof text !== 'string') {
      throw context.error('the record needs a "text" string, as in {"id": "a", "text": "…"}', line);
    }
    const id = recordId(fields.id, line, index);
    const source = { text: json, cuts: [] };
    return {
      id,
      sentences: [],
      entities: [],
      text,
      file: context.file,
      line,
      format: 'jsonl',
      source,
    };
  });
}

/** The raw text, or else the words with spaces between them and a sentence to a line. */
export function textOf({ text, sentences }: Document): string {
  if (text !== undefined) return text;
  const lines = sentences.map(({ tokens }) =>
    tokens.flatMap((t) => (t.empty ? [] : t.form)).join(' '),
  );
  return lines.join('\n');
}
