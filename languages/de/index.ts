import { defineLanguage } from '../shared/define.js';
import { naturalStemmer } from '../shared/stemmer.js';
import { DETERMINERS, PRONOUNS } from './pronouns.js';
import { REWRITING } from './rewriting.js';
import { GERMAN_FEATURES, HAMBURG_RELATIONS, STTS_TAGS, TIGER_RELATIONS } from './schemes.js';
import { VOCABULARY } from './vocabulary.js';

export const german = defineLanguage({
  code: 'de',
  name: 'German',
  aliases: ['deutsch', 'deu', 'ger'],
  stem: naturalStemmer('porter_stemmer_de'),
  tagsets: [STTS_TAGS],
  relationSchemes: [TIGER_RELATIONS, HAMBURG_RELATIONS],
  features: GERMAN_FEATURES,
  pronouns: PRONOUNS,
  determiners: DETERMINERS,
  rewriting: REWRITING,
  ...VOCABULARY,
});
