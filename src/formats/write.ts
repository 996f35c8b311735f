import type { Document } from '../document/document.js';
import { replaceLastColumn } from './marked.js';
import { writeSemeval } from './semeval/write.js';
import { sourceIn, type Format, type WriteOptions } from './source.js';

export type { WriteOptions } from './source.js';

export function formatDocument(
  document: Document,
  format: Format,
  options: WriteOptions = {},
): string {
  void options;
  const source = sourceIn(document, format);
  return source ? replaceLastColumn(source, document.entities, '_') : writeSemeval(document);
}
