import { findLanguage } from '../../languages/index.js';
import { adapt } from '../../src/adapt/adapt.js';
import type { Document } from '../../src/document/document.js';
import { viewOf } from '../../src/document/setting.js';
import { documentOf } from '../adapt/support.js';

/** A document with chains written as `0-1 4 7@0.3`: token spans, each linked to the one before. */
export function resolved(code: string, sentences: string[], chains: string[], text?: string) {
  const document: Document = { ...documentOf(...sentences), text };
  let offset = 0;
  for (const token of text === undefined
    ? []
    : document.sentences.flatMap(({ tokens }) => tokens)) {
    token.start = text.indexOf(token.form, offset);
    token.end = offset = token.start + token.form.length;
  }
  document.entities = chains.map((chain, index) => {
    let antecedent;
    const mentions = chain.split(' ').map((mention) => {
      const [span, confidence = 0.9] = mention.split('@');
      const [first, last = first] = span.split('-').map(Number);
      return (antecedent = {
        first,
        last,
        antecedent,
        confidence: antecedent && Number(confidence),
      });
    });
    return { id: String(index + 1), mentions };
  });
  return [document, adapt(viewOf(document, 'closed-regular'), findLanguage(code))] as const;
}
