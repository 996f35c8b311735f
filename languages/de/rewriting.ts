import type { Rewriting } from '../rewriting.js';
import { table } from '../shared/tables.js';

export const REWRITING: Rewriting = {
  // "des" is left out, because the noun after it needs an ending too.
  articles: [
    ['den', ['plural', 'dative']],
    ['der', ['plural', 'genitive']],
    ['die', ['plural']],
    ['der', ['feminine', 'dative']],
    ['der', ['feminine', 'genitive']],
    ['die', ['feminine']],
    ['dem', ['masculine', 'dative']],
    ['den', ['masculine', 'accusative']],
    ['der', ['masculine', 'nominative']],
    ['dem', ['neuter', 'dative']],
    ['das', ['neuter', 'nominative']],
    ['das', ['neuter', 'accusative']],
  ],
  contractions: {
    'von dem': 'vom',
    'zu dem': 'zum',
    'zu der': 'zur',
    'in dem': 'im',
    'an dem': 'am',
    'bei dem': 'beim',
  },
  genitive: [
    [/[sßxz]$/, "$&'"],
    [/$/, 's'],
  ],
  genitiveInWord: true,
  of: 'von',
  declension: {
    articleOfPossessive: table({
      'seine ihre': 'die',
      'seinem ihrem': 'dem',
      'seinen ihren': 'den',
      'seiner ihrer': 'der',
      'seines ihres': 'des',
    }),
    dativePlural: [[/(?:e|er|el)$/, '$&n']],
    irregular: /(?:e|[elr]n|ent|ant|ist|at|oge|graf|mensch|herr|bauer|nachbar|held|prinz)$/i,
  },
};
