import type { Rewriting } from '../rewriting.js';
import { words } from '../shared/tables.js';

export const REWRITING: Rewriting = {
  articles: [
    ['la', ['feminine', 'singular'], /^h?[iu]/i],
    ["l'", ['singular'], /^h?[aeiouàèéíòóú]/i],
    ['el', ['masculine', 'singular']],
    ['la', ['feminine', 'singular']],
    ['els', ['masculine', 'plural']],
    ['les', ['feminine', 'plural']],
  ],
  contractions: {
    'de el': 'del',
    'de els': 'dels',
    'a el': 'al',
    'a els': 'als',
    'per el': 'pel',
    'per els': 'pels',
  },
  elisions: [[/^de (?=h?[aeiouàèéíòóú])/i, "d'"]],
  elided: [[/^d'$/, 'de']],
  of: 'de',
  withPossessive: words('torn banda parer càrrec propi pròpia propis pròpies'),
  clitics: {
    forms: words(`
    em et es ens us el la els les li ho hi en m' t' s' l' n' me te se 'm 't 's 'l 'ls 'ns 'n
    -me -te -se -nos -vos -lo -la -los -les -li -ho -hi -ne`),
    dativeForms: words('-li'),
    negations: words('no'),
    dative: 'a',
    bareVerbs: [[/(?:re?|nt)$/, '$&']],
  },
};
