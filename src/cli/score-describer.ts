import { findLanguage } from '../../languages/index.js';
import { adapt } from '../adapt/adapt.js';
import { detectLanguage } from '../adapt/detect-language.js';
import { tokensOf, type Document } from '../document/document.js';
import { viewOf } from '../document/setting.js';
import { describeMention } from '../mentions/describe.js';
import type { Describer } from '../score/errors.js';
import { warn } from './terminal.js';

/** Finds mentions' heads and types from the best annotation that a document has. */
export function describerFor(key: readonly Document[], languageName?: string): Describer {
  const tokens = key.flatMap(tokensOf);
  if (!tokens.some((token) => token.gold?.tag ?? token.predicted?.tag)) {
    warn({
      code: 'no-tags',
      message: 'the key has no tags, so mention types are guesses',
      file: key[0].file,
    });
  }
  const language = languageName
    ? findLanguage(languageName)
    : detectLanguage(tokens.map((token) => token.form));
  return (document) => {
    const adapted = adapt(viewOf(document, 'closed-gold'), language, warn);
    return (span) => describeMention(adapted, span);
  };
}
