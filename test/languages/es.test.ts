import { describeLanguage } from './support.js';

describeLanguage('es', {
  trees: [
    [
      'prepositions and auxiliaries in UD',
      'Ana/PROPN/3/nsubj ha/AUX/3/aux vivido/VERB/0/root en/ADP/5/case Lugo/PROPN/3/obl',
      'Ana:subject>vivido ha:auxiliary>vivido vivido en:case>Lugo Lugo:oblique>vivido',
    ],
    [
      'prepositions and auxiliaries in AnCora',
      'Ana/n/3/suj ha/v/3/v vivido/v/0/sentence en/s/3/cc Lugo/n/4/sn',
      'Ana:subject>vivido ha:auxiliary>vivido vivido en:case>Lugo Lugo:oblique>vivido',
    ],
    [
      'coordination in AnCora',
      'pan/n/0/sentence ,/f/1/f sal/n/1/sn y/c/1/conj vino/n/1/sn',
      'pan ,:punctuation>pan sal:conjunct>pan y:coordinator>vino vino:conjunct>pan',
    ],
    [
      'apposition in AnCora',
      'el/d/2/spec poeta/n/0/sentence Luis_Gil/n/2/sn/postype=proper',
      'el:determiner>poeta poeta Luis_Gil:apposition>poeta',
    ],
  ],
  pronouns: [
    ['la', 'none', 'la/d/2/spec casa/n/0/sentence'],
    ['la', 'personal 3 feminine singular', 'la/p/2/cd vio/v/0/sentence'],
    ['sus', 'possessive 3', 'sus/d/2/spec/postype=possessive|num=p casas/n/0/sentence'],
    ['mis', 'possessive 1 singular', 'mis/DET/2/det/Number=Plur|Poss=Yes casas/NOUN/0/root'],
    ['que', 'relative 3', 'casa/n/0/sentence que/p/3/suj arde/v/1/S'],
    ['que', 'none', 'que/c/2/conj/postype=subordinating arde/v/0/sentence'],
    ['usted', 'personal 2 singular polite', 'usted/p/0/sentence'],
    ['se', 'reflexive 3', 'se/p/2/cd lava/v/0/sentence'],
    [
      '_',
      'personal 3 plural',
      '_/p/3/suj han/v/3/v/num=p|person=3|mood=indicative/haber comido/v/0/sentence/gen=m|num=s|mood=participle',
    ],
    [
      '_',
      'personal 3 feminine singular',
      '_/p/3/suj fue/v/3/v/num=s|person=3|mood=indicative/ser elegida/v/0/sentence/gen=f|num=s|mood=participle',
    ],
    [
      '_',
      'personal 1 feminine singular',
      '_/p/2/suj estoy/v/0/sentence/num=s|person=1|mood=indicative cansada/a/2/atr/gen=f',
    ],
  ],
  words: [
    [
      'hacerlo',
      'hacerlo/v/0/sentence/mood=infinitive',
      { clitic: { number: 'singular', person: 3 } },
    ],
    [
      'dárselas',
      'dárselas/VERB/0/root/VerbForm=Inf',
      { clitic: { number: 'plural', genders: ['feminine'] } },
    ],
    ['charla', 'charla/v/0/sentence/mood=indicative', { clitic: undefined }],
    ['lavarse', 'lavarse/v/0/sentence/mood=infinitive', { clitic: undefined }],
    ['del', 'del/s/0/sentence río/n/1/sn', { definiteness: 'definite' }],
    [
      'Ebro',
      'del/s/0/sentence Ebro/n/1/sn/postype=proper',
      { gender: 'masculine', wordClass: 'name' },
    ],
  ],
  sameStems: [
    ['ciudades', 'ciudad'],
    ['gobiernos', 'gobierno'],
    ['padres', 'padre'],
  ],
});
