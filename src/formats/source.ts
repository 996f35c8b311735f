import type { CorefError, WarningHandler } from '../base/errors.js';
import type { Document } from '../document/document.js';

export const FORMATS = ['semeval', 'conllu', 'conll2012', 'e2e', 'jsonl', 'text'] as const;
export type Format = (typeof FORMATS)[number];

export interface ReadOptions {
  /** The format; detected from the content by default. */
  from?: Format;
  /** `false` leaves the coreference annotation unread, so that its faults do not matter. */
  entities?: boolean;
  onWarning?: WarningHandler;
  /** If given, each fault of a bad document is reported here and the document is skipped. */
  onError?: (error: CorefError) => void;
}

export interface WriteOptions {
  /** Told of whatever the format cannot hold. */
  onWarning?: WarningHandler;
}

/** The unparsed text of one document. Plain data, so that it can be sent to a worker. */
export interface Chunk {
  format: Format;
  file?: string;
  /** The line of the file on which `text` starts. */
  line: number;
  text: string;
  /** A CoNLL-U `global.Entity` declaration made in this chunk or an earlier one. */
  entityFields?: string;
}

/** What the writer needs to give a document back as it was. Not part of the public interface. */
export interface Source {
  text: string;
  /** For each token, the start and end in `text` of the cell that holds its coreference. */
  cuts: number[];
  /** What the file writes in that cell for a token with no mention. */
  blank?: string;
  /** Tells whether the entities are still those that were read. */
  fingerprint?: string;
  entityFields?: string;
}

export interface SourceDocument extends Document {
  format: Format;
  source: Source;
}

export function sourceIn(document: Document, format: Format): Source | undefined {
  const candidate = document as Partial<SourceDocument>;
  return candidate.format === format ? candidate.source : undefined;
}

/** The id of a document in a column file that has no document markers. */
export const UNNAMED = 'document';
