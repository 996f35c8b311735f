import { describeLanguage } from './support.js';

describeLanguage('it', {
  trees: [
    [
      'prepositions and auxiliaries in UD',
      'Ada/SP/3/nsubj ha/VA/3/aux dormito/V/0/ROOT nel/E_RD/5/case treno/S/3/obl',
      'Ada:subject>dormito ha:auxiliary>dormito dormito nel:case>treno treno:oblique>dormito',
    ],
    [
      'prepositions and auxiliaries in TUT',
      'Ada/SP/3/SUBJ ha/VA/3/TENSE dormito/V/0/ROOT nel/EA/3/VERB-INDCOMPL-LOC treno/S/4/PN',
      'Ada:subject>dormito ha:auxiliary>dormito dormito nel:case>treno treno:oblique>dormito',
    ],
    [
      'prepositions and auxiliaries in TextPro',
      'Ada/SPN/3/SUBJ ha/VIY/3/TENSE dormito/VSP/0/ROOT nel/ES/3/RMOD treno/SS/4/PN',
      'Ada:subject>dormito ha:auxiliary>dormito dormito nel:case>treno treno:oblique>dormito',
    ],
    [
      'names and coordination in UD',
      'Ada/SP/0/ROOT Neri/SP/1/flat:name e/CC/4/cc Ugo/SP/1/conj',
      'Ada Neri:namePart>Ada e:coordinator>Ugo Ugo:conjunct>Ada',
    ],
    [
      'names and coordination in TUT',
      'Ada/SP/0/ROOT Neri/SP/1/CONTIN-DENOM e/CC/1/COORD Ugo/SP/3/COORD2ND',
      'Ada Neri:namePart>Ada e:coordinator>Ugo Ugo:conjunct>Ada',
    ],
  ],
  pronouns: [
    [
      'sue',
      'possessive 3 singular',
      'le/RD/3/det sue/AP/3/det:poss/Gender=Fem|Number=Plur case/S/0/ROOT',
    ],
    ['loro', 'possessive 3 plural', 'loro/AP/2/det:poss casa/S/0/ROOT'],
    ['loro', 'personal 3 plural', 'loro/PE/2/nsubj ridono/V/0/ROOT'],
    ['gli', 'personal 3 masculine singular', 'gli/PC/2/iobj parlo/V/0/ROOT'],
    ['gli', 'none', 'gli/RD/2/det anni/S/0/ROOT'],
    ['Lei', 'personal 2 singular polite', 'ringrazio/V/0/ROOT Lei/PE/1/obj'],
  ],
  words: [
    ['vederla', 'vederla/V_PC/0/ROOT', { clitic: { genders: ['feminine'] } }],
    ['darglielo', 'darglielo/VF+E/0/ROOT', { clitic: { genders: ['masculine'] } }],
    ['parla', 'parla/V/0/ROOT/VerbForm=Fin', { clitic: undefined }],
    ['case', 'le/RP/2/DET case/SP/0/ROOT', { wordClass: 'noun', number: 'plural' }],
    ['Roma', 'la/RD/2/DET Roma/SP/0/ROOT/gen=3', { wordClass: 'name', gender: 'feminine' }],
  ],
  sameStems: [['governi', 'governo']],
});
