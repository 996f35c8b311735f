import type { Rewriting } from '../rewriting.js';
import { words } from '../shared/tables.js';

export const REWRITING: Rewriting = {
  articles: [['the', []]],
  contractions: {},
  withPossessive: words('entirety best'),
  genitive: [[/$/, "'s"]],
  pluralGenitive: [
    [/s$/, "s'"],
    [/$/, "'s"],
  ],
};
