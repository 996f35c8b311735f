import type { Annotation, Document } from './document.js';
import { isGold, type Setting } from './setting.js';

/** Whether the setting can see the layer anywhere in the document. */
export function hasLayer(document: Document, setting: Setting, layer: keyof Annotation): boolean {
  const gold = isGold(setting);
  return document.sentences.some(({ tokens }) =>
    tokens.some(
      (token) =>
        (token.predicted?.[layer] ?? (gold ? token.gold?.[layer] : undefined)) !== undefined,
    ),
  );
}

/** Whether the setting sees words, or raw text, and neither tags nor trees. */
export function hasOnlyWords(document: Document, setting: Setting): boolean {
  const hasWords = document.sentences.length > 0 || Boolean(document.text?.trim());
  return hasWords && !hasLayer(document, setting, 'tag') && !hasLayer(document, setting, 'head');
}
