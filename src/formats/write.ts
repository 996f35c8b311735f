import { CorefError } from '../base/errors.js';
import type { Document } from '../document/document.js';
import { writeConll2012 } from './conll2012/write.js';
import { fingerprintOf } from './conllu/entity.js';
import { conlluRows } from './conllu/rows.js';
import { replaceConlluAnnotation, replaceEntities } from './conllu/write.js';
import { countTokens } from './count.js';
import { writeE2e } from './e2e.js';
import { lossesOf, type Loss } from './losses.js';
import { replaceLastColumn } from './marked.js';
import { textOf } from './plain.js';
import { replaceSemevalAnnotation, writeSemeval } from './semeval/write.js';
import {
  sourceIn,
  type Format,
  type Source,
  type SourceDocument,
  type WriteOptions,
} from './source.js';
import { writableEntities } from './writable.js';

export type { WriteOptions } from './source.js';

/** `source` is given when the document was read in the same format. */
type Writer = (document: Document, source: Source | undefined, lose: Loss) => string;

/** The next document must start after a blank line, whatever the end of this one's file. */
const withBlankLine = (text: string): string =>
  /\n[ \t]*\n$|(^|\n)#.*\n$/.test(text.slice(-4096)) ? text : `${text}\n`;

const WRITERS: Record<Format, Writer> = {
  semeval: (document, source) =>
    source ? replaceLastColumn(source, document.entities, '_') : writeSemeval(document),
  conll2012: (document, source) =>
    source ? replaceLastColumn(source, document.entities, '-') : writeConll2012(document),
  conllu: (document, source, lose) =>
    withBlankLine(replaceEntities(source ?? conlluRows(document), document, lose)),
  e2e: writeE2e,
  jsonl: (document, source) =>
    source?.text ?? `${JSON.stringify({ id: document.id, text: textOf(document) })}\n`,
  text: (document, source) => source?.text ?? `${textOf(document).trimEnd()}\n`,
};

/** The document's source, if it still has the tokens that were read from it. */
function matchingSource(document: Document, format: Format): Source | undefined {
  const source = sourceIn(document, format);
  if (!source || format === 'e2e' || format === 'jsonl' || format === 'text') return source;

  return source.cuts.length === 2 * countTokens(document.sentences) ? source : undefined;
}

/**
 * One document as text; a file is such strings joined. A document that was read in the same format
 * comes back unchanged but for its coreference.
 */
export function formatDocument(
  document: Document,
  format: Format,
  options: WriteOptions = {},
): string {
  const { file, line } = document;
  const holdsTokens = format !== 'jsonl' && format !== 'text';
  if (holdsTokens && document.sentences.length === 0 && document.text?.trim()) {
    const reason = `plain text has no tokens to write as ${format}; run "coref annotate" on it first`;
    throw new CorefError('BAD_INPUT', reason, { file, line });
  }
  const source = matchingSource(document, format);
  if (
    source?.fingerprint !== undefined &&
    source.fingerprint === fingerprintOf(document.entities)
  ) {
    return withBlankLine(source.text);
  }
  const losses = new Set(source || !options.onWarning ? [] : lossesOf(document, format));
  const lose: Loss = (what) => losses.add(what);
  if (!holdsTokens && document.entities.length > 0) lose('coreference');
  const entities = holdsTokens ? writableEntities(document, format, lose) : [];
  const text = WRITERS[format]({ ...document, entities }, source, lose);
  if (losses.size > 0) {
    const message = `the ${format} output leaves out: ${[...losses].join('; ')}`;
    options.onWarning?.({ code: 'lost', message, file });
  }
  return text;
}

/**
 * A document that was read from SemEval columns or CoNLL-U, unchanged but for its predicted
 * annotation. Any other document is written as CoNLL-U.
 */
export function formatAnnotated(document: SourceDocument, options: WriteOptions = {}): string {
  const source = matchingSource(document, document.format);
  if (source && document.format === 'semeval') return replaceSemevalAnnotation(source, document);
  if (source && document.format === 'conllu')
    return withBlankLine(replaceConlluAnnotation(source, document));
  return formatDocument(document, document.format === 'semeval' ? 'semeval' : 'conllu', options);
}
