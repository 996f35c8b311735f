import type { Rewriting } from '../rewriting.js';
import { words } from '../shared/tables.js';

export const REWRITING: Rewriting = {
  articles: [
    ['de', ['plural']],
    ['het', ['neuter']],
    ['de', ['common']],
    ['de', ['masculine']],
    ['de', ['feminine']],
  ],
  contractions: {},
  genitive: [
    [/[sxz]$/, "$&'"],
    [/(?<![aeiou])[aiouy]$/, "$&'s"],
    [/$/, 's'],
  ],
  genitiveInWord: true,
  of: 'van',
  withPossessive: words('eigen best beurt gemak'),
};
