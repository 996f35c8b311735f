import type { Language } from '../../languages/contract.js';
import { CorefError } from '../base/errors.js';
import { tokensOf, type Document } from '../document/document.js';
import { detectLanguage } from './detect-language.js';

const MOST_SENTENCES = 200;

/** The language of a document's text or tokens. An error names the document's file and line. */
export function languageOf(document: Document): Language {
  const { text, sentences } = document;
  try {
    return detectLanguage(
      text
        ? [text]
        : tokensOf({ sentences: sentences.slice(0, MOST_SENTENCES) }).map(({ form }) => form),
    );
  } catch (error) {
    throw error instanceof CorefError ? new CorefError(error.code, error.reason, document) : error;
  }
}
