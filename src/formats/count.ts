import type { Sentence } from '../document/document.js';

export const countTokens = (sentences: Sentence[]): number =>
  sentences.reduce((sum, { tokens }) => sum + tokens.length, 0);
