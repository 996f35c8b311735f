import { CorefError, type Location } from '../base/errors.js';

const LIMITS = {
  line: [1_000_000, 'characters in a line'],
  columns: [1_000, 'columns in a row'],
  sentence: [100_000, 'tokens in a sentence'],
  tokens: [1_000_000, 'tokens in a document'],
  mentions: [1_000_000, 'mentions in a document'],
  comments: [1_000_000, 'comment lines in a document'],
  document: [100_000_000, 'characters in a document'],
  text: [10_000_000, 'characters in a text or a JSON record'],
  nesting: [200, 'mentions open at once'],
} as const;

export type Limit = keyof typeof LIMITS;

export const limitOf = (limit: Limit): number => LIMITS[limit][0];

export function limitError(limit: Limit, location: Location): CorefError {
  const [most, what] = LIMITS[limit];
  return new CorefError(
    'LIMIT',
    `over the limit of ${most.toLocaleString('en')} ${what}`,
    location,
  );
}
