import type { RelationScheme, Tagset, Trait, TraitTable } from '../contract.js';
import { table } from '../shared/tables.js';

export const TANL_TAGS: Tagset = {
  name: 'ISST-TANL',
  tags: table({
    'S SA SW': ['noun'],
    SP: ['name'],
    'PE PC': ['pronoun'],
    PR: ['pronoun', 'relative'],
    PD: ['pronoun', 'demonstrative'],
    PI: ['pronoun', 'indefinite'],
    PQ: ['pronoun', 'interrogative'],
    PP: ['pronoun', 'possessive'],
    AP: ['determiner', 'possessive'],
    RD: ['determiner', 'definite'],
    RI: ['determiner', 'indefinite'],
    DD: ['determiner', 'demonstrative'],
    'DI T': ['determiner', 'quantifier'],
    DR: ['determiner', 'relative'],
    'DQ DE': ['determiner'],
    'A NO': ['adjective'],
    N: ['number'],
    V: ['verb'],
    'VA VM': ['auxiliary'],
    'V_PC V_PC_PC': ['verb', 'enclitic'],
    'VA_PC VM_PC VM_PC_PC': ['auxiliary', 'enclitic'],
    'B BN': ['adverb'],
    E: ['adposition'],
    'EA E_RD': ['adposition', 'definite'],
    CC: ['coordinator'],
    CS: ['subordinator'],
    'FF FS FB FC': ['punctuation'],
    'X I SYM PART': ['other'],
  }),
};

const TEXTPRO_VERBS = table({
  VI: ['finite'],
  VF: ['infinitive'],
  VG: ['gerund'],
  VM: ['finite'],
  VSP: ['participle', 'singular'],
  VPP: ['participle', 'plural'],
}) satisfies TraitTable;

export const TEXTPRO_TAGS: Tagset = {
  name: 'TextPro',
  tags: {
    ...table({
      SS: ['noun', 'singular'],
      SP: ['noun', 'plural'],
      'SN YA YF': ['noun'],
      SPN: ['name'],
      PS: ['pronoun', 'singular'],
      PP: ['pronoun', 'plural'],
      'PN QNS QNP': ['pronoun'],
      'CCHE CCHI': ['pronoun', 'relative'],
      'RS DS': ['determiner', 'singular'],
      'RP DP': ['determiner', 'plural'],
      DN: ['determiner'],
      AS: ['adjective', 'singular'],
      AP: ['adjective', 'plural'],
      AN: ['adjective'],
      N: ['number'],
      B: ['adverb'],
      E: ['adposition'],
      ES: ['adposition', 'definite', 'singular'],
      EP: ['adposition', 'definite', 'plural'],
      'C C_coo': ['coordinator'],
      'C_sub CADV': ['subordinator'],
      'XPW XPS XPB XPO': ['punctuation'],
      I: ['other'],
    }),
    ...Object.fromEntries(
      Object.entries(TEXTPRO_VERBS).flatMap(([tag, traits]): [string, Trait[]][] => [
        [tag, ['verb', ...traits]],
        [`${tag}Y`, ['auxiliary', ...traits]],
        [`${tag}+E`, ['verb', 'enclitic', ...traits]],
        [`${tag}Y+E`, ['auxiliary', 'enclitic', ...traits]],
      ]),
    ),
  },
};

export const ITALIAN_FEATURES: TraitTable = table({
  'gen=m': ['masculine'],
  'gen=f': ['feminine'],
  'num=s': ['singular'],
  'num=p': ['plural'],
  'per=1': ['first'],
  'per=2': ['second'],
  'per=3': ['third'],
  'mod=i mod=c mod=d mod=m': ['finite'],
  'mod=f': ['infinitive'],
  'mod=p': ['participle'],
  'mod=g': ['gerund'],
});

export const TUT_RELATIONS: RelationScheme = {
  name: 'TUT',
  relations: table({
    'root top': 'root',
    'subj verb-subj': 'subject',
    'dobj obj verb-obj': 'object',
    'verb-indobj indobj': 'indirectObject',
    'pred verb-predcompl': 'predicate',
    'pn arg prep-arg conj-arg': 'complement',
    'rmod det verb-indcompl': 'dependent',
    'apposition noun-apposition': 'apposition',
    'coord coord2nd': 'conjunct',
    'contin-denom': 'namePart',
    contin: 'compound',
    relcl: 'relativeClause',
    'tense passive progressive aux': 'auxiliary',
    emptycompl: 'expletive',
    'separator end open close initiator': 'punctuation',
  }),
};
