import type { Language } from '../../languages/contract.js';
import type { AnnotatorCard } from '../annotate/model.js';
import type { Document } from '../document/document.js';
import { hasLayer } from '../document/layers.js';
import type { Setting } from '../document/setting.js';
import type { Credit } from '../model/card.js';

export function annotatorCredits({ data }: AnnotatorCard): Credit[] {
  return data.map(({ source, licence, nonCommercial }) => ({
    source,
    licence,
    nonCommercial: nonCommercial ?? null,
    use: 'annotator',
  }));
}

/** Annotates the documents that have no trees, keeping their tokens. Undefined if all have them. */
export async function annotateMissing(
  parts: Document[][],
  language: Language,
  setting: Setting,
  folder?: string,
): Promise<{ parts: Document[][]; credits: Credit[] } | undefined> {
  const lacksTrees = (document: Document) =>
    document.sentences.length > 0 && !hasLayer(document, setting, 'head');
  if (!parts.flat().some(lacksTrees)) return undefined;
  const { Annotator } = await import('../annotate/annotator.js');
  const annotator = await Annotator.load(language, folder);
  try {
    const annotated: Document[][] = [];
    for (const documents of parts) {
      const done = (await annotator.annotate(documents.filter(lacksTrees))).reverse();
      annotated.push(documents.map((document) => (lacksTrees(document) && done.pop()) || document));
    }
    return { parts: annotated, credits: annotatorCredits(annotator.card) };
  } finally {
    await annotator.dispose();
  }
}
