import { defineLanguage } from '../shared/define.js';
import { naturalStemmer } from '../shared/stemmer.js';
import { DETERMINERS, PRONOUNS } from './pronouns.js';
import { REWRITING } from './rewriting.js';
import { ANCORA_FEATURES, ANCORA_RELATIONS, ANCORA_TAGS } from '../shared/ancora.js';
import { VOCABULARY } from './vocabulary.js';

// On its own the stemmer parts some plurals from their singulars: "gobiernos", "ciudades".
const PLURAL_ENDING = /(?<=..[dlnrj])es$|(?<=..[aeo])s$/;
const stemSingular = naturalStemmer('porter_stemmer_es');

export const spanish = defineLanguage({
  code: 'es',
  name: 'Spanish',
  aliases: ['español', 'castellano', 'castilian', 'spa'],
  stem: (word) =>
    stemSingular(word.toLowerCase().replace(PLURAL_ENDING, '').replace(/ión$/, 'ion')),
  dropsSubjects: true,
  weatherVerbs: /^(llov|lluev|nev[aó]|nieva|graniz|amanec|anochec|atardec)/,
  nameHead: 'first',
  tagsets: [ANCORA_TAGS],
  relationSchemes: [ANCORA_RELATIONS],
  features: ANCORA_FEATURES,
  enclitic:
    /(?:[aeiáéí]r|[aáeé]ndo|[áéíóú]\p{L}{1,4}[ae]n?)(?:se|me|te|nos|os)?(l[oae]s?|me|te|nos)$/u,
  pronouns: PRONOUNS,
  determiners: DETERMINERS,
  rewriting: REWRITING,
  ...VOCABULARY,
});
