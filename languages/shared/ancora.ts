// The AnCora scheme, which Catalan and Spanish share.
import type { RelationScheme, Tagset, TraitTable } from '../contract.js';
import { table } from './tables.js';

export const ANCORA_TAGS: Tagset = {
  name: 'AnCora',
  tags: table({
    'n w': ['noun'],
    p: ['pronoun'],
    d: ['determiner'],
    a: ['adjective'],
    z: ['number'],
    v: ['verb'],
    r: ['adverb'],
    s: ['adposition'],
    c: ['coordinator'],
    f: ['punctuation'],
    i: ['other'],
  }),
};

export const ANCORA_FEATURES: TraitTable = table({
  'gen=m': ['masculine'],
  'gen=f': ['feminine'],
  'num=s': ['singular'],
  'num=p': ['plural'],
  'person=1': ['first'],
  'person=2': ['second'],
  'person=3': ['third'],
  'case=nominative': ['nominative'],
  'case=accusative': ['accusative'],
  'case=dative': ['dative'],
  'mood=indicative mood=subjunctive mood=imperative': ['finite'],
  'mood=infinitive': ['infinitive'],
  'mood=participle mood=pastparticiple': ['participle'],
  'mood=gerund': ['gerund'],
  'postype=proper': ['name'],
  'postype=subordinating': ['subordinator'],
  'postype=relative': ['relative'],
  'postype=interrogative': ['interrogative'],
  'postype=possessive': ['possessive'],
  'postype=demonstrative': ['demonstrative'],
  'postype=indefinite': ['indefinite'],
  'postype=numeral': ['number'],
  'postype=article contracted=yes': ['definite'],
});

export const ANCORA_RELATIONS: RelationScheme = {
  name: 'AnCora',
  unmarkedConjuncts: true,
  relations: table({
    sentence: 'root',
    suj: 'subject',
    cd: 'object',
    ci: 'indirectObject',
    atr: 'predicate',
    'sn s sp sa s.a sadv relatiu grup.nom grup.a grup.adv grup.verb': 'complement',
    'spec cc cn creg cag cpred conj coord mod ao et inc neg d z c r a n p w prep': 'dependent',
    'participi gerundi infinitiu numero': 'dependent',
    v: 'auxiliary',
    'morfema.pronominal morfema.verbal pass impers': 'expletive',
    voc: 'vocative',
    f: 'punctuation',
    'interjeccio i dep': 'other',
  }),
};
