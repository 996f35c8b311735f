import type { Language } from '../../languages/contract.js';
import { LANGUAGES } from '../../languages/index.js';
import { lowerCase } from './forms.js';

export function detectLanguage(words: string[]): Language {
  const sample = words.slice(0, 2000).map(lowerCase);
  const counts = LANGUAGES.map(
    ({ commonWords }) => sample.filter((word) => commonWords.has(word)).length,
  );
  return LANGUAGES[counts.indexOf(Math.max(...counts))];
}
