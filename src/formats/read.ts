import { CorefError } from '../base/errors.js';
import { tokensOf } from '../document/document.js';
import { readConll2012 } from './conll2012/read.js';
import { readConllu } from './conllu/read.js';
import { Context } from './context.js';
import { nameOf, readText } from './decode.js';
import { DETECTED_CHARACTERS, detectFormat } from './detect.js';
import { readE2e } from './e2e.js';
import { readJsonl, readPlainText } from './plain.js';
import { readSemeval } from './semeval/read.js';
import type { Chunk, Format, ReadOptions, SourceDocument } from './source.js';
import { Splitter } from './split.js';
import { compose, hasCombiningMarks } from './strings.js';

export { expandInputs } from './inputs.js';
export { FORMATS } from './source.js';
export type { Chunk, Format, ReadOptions, SourceDocument } from './source.js';

type Reader = (context: Context) => SourceDocument[];

const READERS: Record<Format, Reader> = {
  semeval: readSemeval,
  conllu: readConllu,
  conll2012: readConll2012,
  e2e: readE2e,
  jsonl: readJsonl,
  text: readPlainText,
};

const withoutMark = (text: string): string => text.replace(/^\ufeff/, '');

/** Cuts a file, or standard input for `-`, into one unparsed chunk for each document. */
export async function* readChunks(path: string, options: ReadOptions = {}): AsyncGenerator<Chunk> {
  let head = '';
  let splitter: Splitter | undefined;
  const start = () => new Splitter(options.from ?? detectFormat(head), nameOf(path));
  for await (const piece of readText(path, options.onWarning)) {
    if (splitter) yield* splitter.push(piece);
    else if ((head = withoutMark(head + piece)).length >= DETECTED_CHARACTERS) {
      yield* (splitter = start()).push(head);
    }
  }
  if (!splitter) yield* (splitter = start()).push(head);
  yield* splitter.end();
}

/** Words are compared in their composed form; the source and the offsets keep the file's own. */
function composeWords(document: SourceDocument): void {
  for (const token of tokensOf(document)) {
    token.form = compose(token.form);
    for (const side of [token.gold, token.predicted]) {
      if (side?.lemma) side.lemma = compose(side.lemma);
    }
  }
}

/** The chunk's document, or none if it holds only comments or was reported to `onError`. */
export function parseChunk(chunk: Chunk, options: ReadOptions = {}): SourceDocument[] {
  const context = new Context(chunk, options);
  try {
    const documents = READERS[chunk.format](context);
    if (context.faults.length === 0) {
      if (hasCombiningMarks(chunk.text)) documents.forEach(composeWords);
      return documents;
    }
  } catch (error) {
    if (!options.onError || !(error instanceof CorefError)) throw error;
    context.faults.push(error);
  }
  context.faults.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  for (const fault of context.faults) options.onError?.(fault);
  return [];
}

/** Streams the documents of a file, which may be gzipped, or of standard input for `-`. */
export async function* readDocuments(
  path: string,
  options: ReadOptions = {},
): AsyncGenerator<SourceDocument> {
  for await (const chunk of readChunks(path, options)) yield* parseChunk(chunk, options);
}

export async function readAll(path: string, options: ReadOptions = {}): Promise<SourceDocument[]> {
  const documents: SourceDocument[] = [];
  for await (const document of readDocuments(path, options)) documents.push(document);
  return documents;
}

export function parseDocuments(text: string, options: ReadOptions = {}): SourceDocument[] {
  const content = withoutMark(text);
  const splitter = new Splitter(options.from ?? detectFormat(content));
  const chunks = [...splitter.push(content), ...splitter.end()];
  return chunks.flatMap((chunk) => parseChunk(chunk, options));
}
