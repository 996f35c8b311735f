import { CorefError } from '../base/errors.js';
import type { Annotation, Document } from './document.js';
import { isGold, isOpen, type Setting } from './setting.js';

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

export function checkNotOnlyWords(document: Document, setting: Setting): void {
  if (isOpen(setting) || !hasOnlyWords(document, setting)) return;
  const reason = `document "${document.id}" has only words, and the annotator is an outside resource that ${setting} may not use; choose an open setting, or fill the columns first with "coref annotate"`;
  throw new CorefError('BAD_INPUT', reason, document);
}
