import { describeLanguage } from './support.js';

describeLanguage('ca', {
  trees: [
    [
      'a copula in UD',
      'Pau/PROPN/3/nsubj és/AUX/3/cop metge/NOUN/0/root',
      'Pau:subject>és és metge:predicate>és',
    ],
    [
      'a copula in AnCora',
      'Pau/n/2/suj és/v/0/sentence metge/n/2/atr',
      'Pau:subject>és és metge:predicate>és',
    ],
    [
      'two prepositions in UD',
      'pa/NOUN/0/root per/ADP/4/case a/ADP/4/case tu/PRON/1/nmod',
      'pa per:case>tu a:case>tu tu:nounModifier>pa',
    ],
    [
      'two prepositions in AnCora',
      'pa/n/0/sentence per/s/1/sp a/s/2/sp tu/p/3/sn',
      'pa per:case>tu a:case>tu tu:nounModifier>pa',
    ],
  ],
  pronouns: [
    [
      'la_seva',
      'possessive 3',
      'la_seva/d/2/spec/postype=possessive|gen=f|num=s casa/n/0/sentence',
    ],
    ['seves', 'possessive 3', 'les/DET/3/det seves/DET/3/det cases/NOUN/0/root'],
    ['-lo', 'personal 3 masculine singular', 'veure/v/0/sentence -lo/p/1/cd'],
    ['l’', 'personal 3 singular', 'l’/p/2/cd estima/v/0/sentence'],
    ["l'", 'none', "l'/d/2/spec home/n/0/sentence"],
    ['el', 'personal 3 masculine singular', 'el/p/2/cd veu/v/0/sentence'],
    ['en', 'none', 'en/s/0/sentence tren/n/1/sn'],
    [
      '_',
      'personal 1 plural',
      '_/p/3/suj vam/v/3/v/num=p|person=1|mood=indicative sortir/v/0/sentence/mood=infinitive',
    ],
  ],
  words: [
    ['pels', 'pels/s/0/sentence camps/n/1/sn', { definiteness: 'definite' }],
    ['veure-la', 'veure-la/VERB/0/root/VerbForm=Inf', { clitic: { genders: ['feminine'] } }],
    ['germana', 'germana/n/0/sentence', { personGender: 'feminine' }],
  ],
  sameStems: [
    ['amigues', 'amiga'],
    ['eleccions', 'elecció'],
    ['ciutats', 'ciutat'],
    ['places', 'plaça'],
    ['governs', 'govern'],
    ['catalans', 'catalana'],
  ],
});
