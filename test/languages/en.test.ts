import { describeLanguage } from './support.js';

describeLanguage('en', {
  trees: [
    [
      'prepositions and auxiliaries in UD',
      'Ann/PROPN/3/nsubj has/AUX/3/aux slept/VERB/0/root in/ADP/5/case Rome/PROPN/3/obl',
      'Ann:subject>slept has:auxiliary>slept slept in:case>Rome Rome:oblique>slept',
    ],
    [
      'prepositions and auxiliaries in ClearNLP',
      'Ann/NNP/3/nsubj has/VBZ/3/aux slept/VBN/0/ROOT in/IN/3/prep Rome/NNP/4/pobj',
      'Ann:subject>slept has:auxiliary>slept slept in:case>Rome Rome:oblique>slept',
    ],
    [
      'prepositions and auxiliaries in CoNLL2008',
      'Ann/NNP/2/SBJ has/VBZ/0/ROOT slept/VBN/2/VC in/IN/3/LOC Rome/NNP/4/PMOD',
      'Ann:subject>slept has:auxiliary>slept slept in:case>Rome Rome:oblique>slept',
    ],
    [
      'a copula and a name in UD',
      'Ann/NNP/5/nsubj Lee/NNP/1/flat is/VBZ/5/cop a/DT/5/det poet/NN/0/root ././5/punct',
      'Ann:namePart>Lee Lee:subject>is is a:determiner>poet poet:predicate>is .:punctuation>is',
    ],
    [
      'a copula and a name in ClearNLP',
      'Ann/NNP/2/compound Lee/NNP/3/nsubj is/VBZ/0/ROOT a/DT/5/det poet/NN/3/attr ././3/punct',
      'Ann:namePart>Lee Lee:subject>is is a:determiner>poet poet:predicate>is .:punctuation>is',
    ],
    [
      'a copula and a name in CoNLL2008',
      'Ann/NNP/2/NAME Lee/NNP/3/SBJ is/VBZ/0/ROOT a/DT/5/NMOD poet/NN/3/PRD ././3/P',
      'Ann:namePart>Lee Lee:subject>is is a:determiner>poet poet:predicate>is .:punctuation>is',
    ],
    [
      'coordination in UD',
      'cats/NNS/0/root dogs/NNS/1/conj and/CC/4/cc mice/NNS/1/conj',
      'cats dogs:conjunct>cats and:coordinator>mice mice:conjunct>cats',
    ],
    [
      'coordination in ClearNLP',
      'cats/NNS/0/ROOT dogs/NNS/1/conj and/CC/2/cc mice/NNS/2/conj',
      'cats dogs:conjunct>cats and:coordinator>mice mice:conjunct>cats',
    ],
    [
      'coordination in CoNLL2008',
      'cats/NNS/0/ROOT dogs/NNS/1/COORD and/CC/2/COORD mice/NNS/3/CONJ',
      'cats dogs:conjunct>cats and:coordinator>mice mice:conjunct>cats',
    ],
    [
      'a possessor in UD',
      "Ann/NNP/3/nmod:poss 's/POS/1/case cat/NN/0/root",
      "Ann:possessor>cat 's:case>Ann cat",
    ],
    [
      'a possessor in CoNLL2008',
      "Ann/NNP/3/NMOD 's/POS/1/SUFFIX cat/NN/0/ROOT",
      "Ann:possessor>cat 's:case>Ann cat",
    ],
  ],
  pronouns: [
    ['her', 'personal 3 feminine singular', 'see/VB/0/root her/PRP/1/obj'],
    ['her', 'possessive 3 feminine singular', 'her/PRP$/2/poss cats/NNS/0/ROOT'],
    ['that', 'relative 3', 'cats/NNS/0/root that/WDT/3/nsubj purr/VBP/1/acl:relcl'],
    ['that', 'demonstrative 3 neuter singular', 'that/DT/2/nsubj works/VBZ/0/root'],
    ['that', 'none', 'that/DT/2/det cat/NN/0/root'],
    ['that', 'none', 'that/IN/3/mark cats/NNS/3/nsubj purr/VBP/0/root'],
    ['one', 'none', 'one/CD/2/nummod cat/NN/0/root'],
    ['one', 'indefinite 3 singular', 'one/PRP/2/nsubj knows/VBZ/0/root'],
    ['US', 'none', 'US/NNP/0/root'],
    ['themselves', 'reflexive 3 plural', 'themselves/PRP/0/root'],
  ],
  words: [
    ['It', 'It/PRP/2/nsubj rains/VBZ/0/ROOT//rain', { expletive: true }],
    [
      'It',
      'It/PRP/2/nsubj is/VBZ/0/ROOT//be hard/JJ/2/acomp to/TO/5/aux sing/VB/2/xcomp',
      { expletive: true },
    ],
    ['It', 'It/PRP/2/nsubj purrs/VBZ/0/ROOT//purr', { expletive: false }],
    ['Mrs.', 'Mrs./NNP/2/compound Lee/NNP/0/ROOT', { title: true, personGender: 'feminine' }],
    ['said', 'said/VBD/0/ROOT//say', { speechVerb: true }],
    ['a', 'a/DT/2/det cat/NN/0/ROOT', { definiteness: 'indefinite' }],
  ],
  sameStems: [['Companies', 'company']],
});
