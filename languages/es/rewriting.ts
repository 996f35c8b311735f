import type { Rewriting } from '../rewriting.js';
import { words } from '../shared/tables.js';

export const REWRITING: Rewriting = {
  articles: [
    ['el', ['feminine', 'singular'], /^(?:agua|alma|arma|área|aula|águila|hambre|hacha|ala)$/i],
    ['el', ['masculine', 'singular']],
    ['la', ['feminine', 'singular']],
    ['los', ['masculine', 'plural']],
    ['las', ['feminine', 'plural']],
  ],
  contractions: { 'de el': 'del', 'a el': 'al' },
  of: 'de',
  withPossessive: words('vez parte cargo juicio entender propio propia propios propias'),
  clitics: {
    forms: words('me te se nos os lo la los las le les'),
    dativeForms: words('le les'),
    negations: words('no'),
    dative: 'a',
    personalObjects: /(?:nte|ista|[dts]ora?|er[oa]|ari[oa]|ad[oa]|ic[oa]|an[oa])(?:e?s)?(?: |$)/,
    doublesDative: true,
    bareVerbs: [
      [/ándo$/, 'ando'],
      [/éndo$/, 'endo'],
      [/[aeií]r$/, '$&'],
    ],
  },
};
