import { defineLanguage } from '../shared/define.js';
import { DETERMINERS, PRONOUNS } from './pronouns.js';
import { REWRITING } from './rewriting.js';
import { ANCORA_FEATURES, ANCORA_RELATIONS, ANCORA_TAGS } from '../shared/ancora.js';
import { stem } from './stem.js';
import { VOCABULARY } from './vocabulary.js';

export const catalan = defineLanguage({
  code: 'ca',
  name: 'Catalan',
  aliases: ['català', 'valencian', 'valencià', 'cat'],
  stem,
  dropsSubjects: true,
  weatherVerbs: /^(plo[uv]|plog|nev[aà]|pedreg)/,
  nameHead: 'first',
  tagsets: [ANCORA_TAGS],
  relationSchemes: [ANCORA_RELATIONS],
  features: ANCORA_FEATURES,
  enclitic: /\p{L}(-(?:lo|la|los|les|li|ho|me|te|nos|vos)|'(?:l|ls|m|t|ns))$/u,
  pronouns: PRONOUNS,
  determiners: DETERMINERS,
  rewriting: REWRITING,
  ...VOCABULARY,
});
