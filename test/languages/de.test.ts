import { describeLanguage } from './support.js';

describeLanguage('de', {
  trees: [
    [
      'prepositions and auxiliaries in UD',
      'Eva/PROPN/5/nsubj hat/AUX/5/aux im/ADP/4/case Zug/NOUN/5/obl geschlafen/VERB/0/root ./PUNCT/5/punct',
      'Eva:subject>geschlafen hat:auxiliary>geschlafen im:case>Zug Zug:oblique>geschlafen geschlafen .:punctuation>geschlafen',
    ],
    [
      'prepositions and auxiliaries in TIGER',
      'Eva/NE/2/sb hat/VAFIN/0/ROOT im/APPRART/5/mo Zug/NN/3/nk geschlafen/VVPP/2/oc ./$./2/punct',
      'Eva:subject>geschlafen hat:auxiliary>geschlafen im:case>Zug Zug:oblique>geschlafen geschlafen .:punctuation>geschlafen',
    ],
    [
      'prepositions and auxiliaries in TIGERWithUPOS',
      'Eva/PROPN/2/sb hat/AUX/0/ROOT/VerbForm=Fin im/ADP/5/mo Zug/NOUN/3/nk geschlafen/VERB/2/oc/VerbForm=Part ./PUNCT/2/punct',
      'Eva:subject>geschlafen hat:auxiliary>geschlafen im:case>Zug Zug:oblique>geschlafen geschlafen .:punctuation>geschlafen',
    ],
    [
      'prepositions and auxiliaries in Hamburg',
      'Eva/NE/2/SUBJ hat/VAFIN/0/ROOT im/APPRART/5/PP Zug/NN/3/PN geschlafen/VVPP/2/AUX ./$./0/ROOT',
      'Eva:subject>geschlafen hat:auxiliary>geschlafen im:case>Zug Zug:oblique>geschlafen geschlafen .:punctuation>geschlafen',
    ],
    [
      'names and coordination in TIGER',
      'Eva/NE/2/pnc Roth/NE/0/ROOT und/KON/2/cd ihr/PPOSAT/5/nk Sohn/NN/3/cj',
      'Eva:namePart>Roth Roth und:coordinator>Sohn ihr:possessor>Sohn Sohn:conjunct>Roth',
    ],
    [
      'names and coordination in Hamburg',
      'Eva/NE/0/root Roth/NE/1/app und/KON/2/kon ihr/PPOSAT/5/det Sohn/NN/3/cj',
      'Eva:namePart>Roth Roth und:coordinator>Sohn ihr:possessor>Sohn Sohn:conjunct>Roth',
    ],
    [
      'a genitive in UD',
      'Dach/NOUN/0/root des/DET/3/det Hauses/NOUN/1/nmod/Case=Gen',
      'Dach des:determiner>Hauses Hauses:possessor>Dach',
    ],
    [
      'a genitive in TIGER',
      'Dach/NN/0/ROOT des/ART/3/nk Hauses/NN/1/ag',
      'Dach des:determiner>Hauses Hauses:possessor>Dach',
    ],
    [
      'a genitive in Hamburg',
      'Dach/NN/0/root des/ART/3/det Hauses/NN/1/gmod',
      'Dach des:determiner>Hauses Hauses:possessor>Dach',
    ],
  ],
  pronouns: [
    ['sie', 'personal 3 feminine singular', 'sie/PPER/2/sb lacht/VVFIN/0/ROOT/Number=Sing'],
    ['Sie', 'personal 3 plural', 'Sie/PPER/2/subj lachen/VVFIN/0/root/3|Pl|Pres|_'],
    ['Sie', 'personal 2 polite', 'Lachen/VVFIN/0/ROOT/Number=Plur Sie/PPER/1/sb'],
    ['ihr', 'personal 2 plural', 'ihr/PPER/2/sb lacht/VVFIN/0/ROOT/Number=Plur'],
    ['ihr', 'personal 3 feminine singular', 'hilf/VVIMP/0/ROOT ihr/PPER/1/da'],
    [
      'seine',
      'possessive 3 masculine neuter singular',
      'seine/PPOSAT/2/nk/Gender=Fem|Number=Plur Katzen/NN/0/ROOT',
    ],
    ['sein', 'none', 'sein/VAINF/0/ROOT'],
    [
      'der',
      'relative 3 feminine singular',
      'Frau/NN/0/ROOT der/PRELS/4/da/Gender=Fem|Number=Sing ich/PPER/4/sb helfe/VVFIN/1/rc',
    ],
    ['der', 'none', 'der/ART/2/nk Mann/NN/0/ROOT'],
  ],
  words: [
    ['Es', 'Es/PPER/2/sb regnet/VVFIN/0/ROOT//regnen', { expletive: true }],
    ['Haus', 'das/ART/2/nk Haus/NN/0/ROOT', { gender: 'neuter', number: 'singular' }],
    ['Zeitung', 'Zeitung/NN/0/ROOT', { gender: 'feminine' }],
    [
      'Hund',
      'Hund/NN/0/ROOT/cas=d|num=sg|gend=masc',
      { gender: 'masculine', number: 'singular', grammaticalCase: 'dative' },
    ],
    ['im', 'im/APPRART/0/ROOT Zug/NN/1/nk', { definiteness: 'definite' }],
  ],
  sameStems: [['Häuser', 'Haus']],
});
