import { defineLanguage } from '../shared/define.js';
import { naturalStemmer } from '../shared/stemmer.js';
import { DETERMINERS, PRONOUNS } from './pronouns.js';
import { REWRITING } from './rewriting.js';
import { CLEARNLP_RELATIONS, CONLL_2008_RELATIONS, PENN_TAGS } from './schemes.js';
import { VOCABULARY } from './vocabulary.js';

export const english = defineLanguage({
  code: 'en',
  name: 'English',
  aliases: ['eng'],
  stem: naturalStemmer('porter_stemmer'),
  tagsets: [PENN_TAGS],
  relationSchemes: [CLEARNLP_RELATIONS, CONLL_2008_RELATIONS],
  pronouns: PRONOUNS,
  determiners: DETERMINERS,
  rewriting: REWRITING,
  ...VOCABULARY,
});
