import type { Language } from '../contract.js';
import { words } from './tables.js';
import { UNIVERSAL_FEATURES, UNIVERSAL_RELATIONS, UNIVERSAL_TAGS } from './universal.js';

const NONE = words('');

type Essentials = Pick<Language, 'code' | 'name' | 'commonWords' | 'pronouns'>;

/** Fills in the defaults, and adds Universal Dependencies to the language's own schemes. */
export function defineLanguage(own: Essentials & Partial<Language>): Language {
  return {
    aliases: [],
    stem: (word) => word.toLowerCase(),
    dropsSubjects: false,
    nameHead: 'last',
    abbreviations: NONE,
    determiners: [],
    expletives: { forms: NONE, always: NONE, verbs: NONE, raisingVerbs: NONE },
    nounEndings: [],
    titles: NONE,
    masculineNouns: NONE,
    feminineNouns: NONE,
    speechVerbs: NONE,
    copulas: NONE,
    ...own,
    tagsets: [UNIVERSAL_TAGS, ...(own.tagsets ?? [])],
    relationSchemes: [UNIVERSAL_RELATIONS, ...(own.relationSchemes ?? [])],
    features: { ...UNIVERSAL_FEATURES, ...own.features },
  };
}
