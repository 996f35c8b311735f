import type { Rewriting } from '../rewriting.js';

export const REWRITING: Rewriting = {
  articles: [['the', []]],
  contractions: {},
  genitive: [[/$/, "'s"]],
  pluralGenitive: [
    [/s$/, "s'"],
    [/$/, "'s"],
  ],
};
