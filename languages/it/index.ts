import { defineLanguage } from '../shared/define.js';
import { naturalStemmer } from '../shared/stemmer.js';
import { DETERMINERS, PRONOUNS } from './pronouns.js';
import { REWRITING } from './rewriting.js';
import { ITALIAN_FEATURES, TANL_TAGS, TEXTPRO_TAGS, TUT_RELATIONS } from './schemes.js';
import { VOCABULARY } from './vocabulary.js';

export const italian = defineLanguage({
  code: 'it',
  name: 'Italian',
  aliases: ['italiano', 'ita'],
  stem: naturalStemmer('porter_stemmer_it'),
  dropsSubjects: true,
  weatherVerbs: /^(piov|nevic|nevich|grandin|diluvi)/,
  nameHead: 'first',
  tagsets: [TANL_TAGS, TEXTPRO_TAGS],
  relationSchemes: [TUT_RELATIONS],
  features: ITALIAN_FEATURES,
  enclitic: /(?:[aeiou]r|[ae]ndo|[aiu]t[oaie])(?:glie|[mtscv]e)?(l[oaie]|gli|[mtcv]i|ne)$/,
  pronouns: PRONOUNS,
  determiners: DETERMINERS,
  rewriting: REWRITING,
  ...VOCABULARY,
});
