import type { RelationScheme, Tagset, TraitTable } from '../contract.js';
import { table } from '../shared/tables.js';

export const CGN_TAGS: Tagset = {
  name: 'CGN',
  tags: table({
    N: ['noun'],
    SPEC: ['name'],
    VNW: ['pronoun'],
    LID: ['determiner'],
    ADJ: ['adjective'],
    TW: ['number'],
    WW: ['verb'],
    BW: ['adverb'],
    VZ: ['adposition'],
    VG: ['coordinator'],
    LET: ['punctuation'],
    TSW: ['other'],
  }),
};

export const DUTCH_FEATURES: TraitTable = table({
  'gender=masc': ['masculine'],
  'gender=fem': ['feminine'],
  'gender=mascfem': ['common'],
  'gender=neutral': ['neuter'],
  'num=singular number=singular': ['singular'],
  'num=plural number=plural': ['plural'],
  'person=1': ['first'],
  'person=2': ['second'],
  'person=3': ['third'],
  'case=nominative': ['nominative'],
  'case=oblique': ['accusative'],
  'case=genitive': ['genitive'],
  'type=name': ['name'],
  'pdtype=det': ['determiner'],
  'type=possessive': ['possessive'],
  'type=demonstrative': ['demonstrative'],
  'type=relative': ['relative'],
  'type=reflexive': ['reflexive'],
  'type=definite': ['definite'],
  'type=indefinite': ['indefinite'],
});

export const ALPINO_RELATIONS: RelationScheme = {
  name: 'Alpino',
  relations: table({
    'root top': 'root',
    su: 'subject',
    'obj1 se': 'object',
    obj2: 'indirectObject',
    predc: 'predicate',
    body: 'complement',
    vc: 'mainVerb',
    'det mod predm pc ld me obcomp rhd whd cmp': 'dependent',
    app: 'apposition',
    cnj: 'conjunct',
    mwp: 'namePart',
    svp: 'compound',
    hdf: 'case',
    crd: 'coordinator',
    'sup pobj1': 'expletive',
    punct: 'punctuation',
    'dp sat nucl tag dlink hd --': 'other',
  }),
};
