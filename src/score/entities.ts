import type { WarningHandler } from '../base/errors.js';
import { spanKey, type Document, type Mention } from '../document/document.js';

export type Entities = Mention[][];

/** Mentions of one document with the same identity cover the same tokens. */
export function identityOf(mention: Mention): number | string {
  return mention.parts && mention.parts.length > 1
    ? mention.parts.map(spanKey).join()
    : spanKey(mention);
}

/**
 * A document's entities as the Perl scorers meet them: by first appearance, with mentions in the
 * order in which they close. A repeated span stays with the first entity that has it. The readers
 * drop repeats too, with their lines; this catches those in documents built by a program.
 */
export function entitiesToScore(
  document: Document,
  singletons: boolean,
  onWarning?: WarningHandler,
): Entities {
  const seen = new Set<number | string>();
  const isNew = (mention: Mention) => {
    if (seen.size < seen.add(identityOf(mention)).size) return true;
    onWarning?.({
      code: 'repeated-span',
      message: `document ${document.id} marks tokens ${mention.first} to ${mention.last} twice; the repeat is dropped`,
      file: document.file,
      line: document.line,
    });
    return false;
  };
  return document.entities
    .map(({ mentions }) => ({ mentions, appearance: appearanceOf(mentions) }))
    .sort((a, b) => a.appearance - b.appearance)
    .map(({ mentions }) => mentions.filter(isNew).sort(byClosing))
    .filter((mentions) => mentions.length >= (singletons ? 1 : 2));
}

const byClosing = (a: Mention, b: Mention) => a.last - b.last || b.first - a.first;

/** Within a cell, the Perl scorers read one-token mentions before opening brackets. */
function appearanceOf(mentions: readonly Mention[]): number {
  return mentions.reduce(
    (earliest, { first, last }) => Math.min(earliest, 2 * first + Number(last > first)),
    Number.MAX_SAFE_INTEGER,
  );
}
