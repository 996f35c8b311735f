import type { Document } from '../document/document.js';

export type Side = 'gold' | 'predicted';

export const hasSide = ({ sentences }: Document, side: Side): boolean =>
  sentences.some(({ tokens }) => tokens.some((token) => token[side]));

/**
 * The annotation to write where a format has room for only one. Gold columns would pass for
 * predicted ones when the file is read again, so they are the second choice.
 */
export const sideOf = (document: Document): Side =>
  hasSide(document, 'predicted') ? 'predicted' : 'gold';
