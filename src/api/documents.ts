import type { WarningHandler } from '../base/errors.js';
import type { Document } from '../document/document.js';
import * as read from '../formats/read.js';
import type { Format } from '../formats/source.js';

// Narrower types than the readers' own, whose other options and fields are not promised.

export interface ReadOptions {
  /** Detected from the content by default. */
  from?: Format;
  onWarning?: WarningHandler;
}

/** Streams the documents of a file, which may be gzipped. */
export const readDocuments: (path: string, options?: ReadOptions) => AsyncGenerator<Document> =
  read.readDocuments;

export const parseDocuments: (text: string, options?: ReadOptions) => Document[] =
  read.parseDocuments;
