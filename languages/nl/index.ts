import { defineLanguage } from '../shared/define.js';
import { naturalStemmer } from '../shared/stemmer.js';
import { DETERMINERS, PRONOUNS } from './pronouns.js';
import { REWRITING } from './rewriting.js';
import { ALPINO_RELATIONS, CGN_TAGS, DUTCH_FEATURES } from './schemes.js';
import { VOCABULARY } from './vocabulary.js';

export const dutch = defineLanguage({
  code: 'nl',
  name: 'Dutch',
  aliases: ['nederlands', 'nld', 'dut', 'flemish', 'vlaams'],
  stem: naturalStemmer('porter_stemmer_nl'),
  tagsets: [CGN_TAGS],
  relationSchemes: [ALPINO_RELATIONS],
  features: DUTCH_FEATURES,
  pronouns: PRONOUNS,
  determiners: DETERMINERS,
  rewriting: REWRITING,
  ...VOCABULARY,
});
