import { describeLanguage } from './support.js';

describeLanguage('nl', {
  trees: [
    [
      'prepositions and auxiliaries in UD',
      'Jan/SPEC/5/nsubj heeft/WW/5/aux in/VZ/4/case Gent/SPEC/5/obl gewoond/WW/0/ROOT',
      'Jan:subject>gewoond heeft:auxiliary>gewoond in:case>Gent Gent:oblique>gewoond gewoond',
    ],
    [
      'prepositions and auxiliaries in Alpino',
      'Jan/N/2/su/type=name heeft/WW/0/ROOT in/VZ/5/mod Gent/N/3/obj1/type=name gewoond/WW/2/vc',
      'Jan:subject>gewoond heeft:auxiliary>gewoond in:case>Gent Gent:oblique>gewoond gewoond',
    ],
    [
      'coordination in UD',
      'Jan/N/4/nsubj en/VG/3/cc Els/N/1/conj lachen/WW/0/ROOT',
      'Jan:subject>lachen en:coordinator>Els Els:conjunct>Jan lachen',
    ],
    [
      'coordination in Alpino',
      'Jan/N/2/cnj en/VG/4/su Els/N/2/cnj lachen/WW/0/ROOT',
      'Jan:subject>lachen en:coordinator>Els Els:conjunct>Jan lachen',
    ],
  ],
  pronouns: [
    ['ze', 'personal 3 feminine singular', 'ze/VNW/2/nsubj lacht/WW/0/ROOT/Number=Sing'],
    ['zij', 'personal 3 plural', 'zij/VNW/2/nsubj lachen/WW/0/ROOT/Number=Plur'],
    ['haar', 'possessive 3 feminine singular', 'haar/VNW/2/nmod:poss boeken/N/0/ROOT'],
    ['haar', 'personal 3 feminine singular', 'zie/WW/0/ROOT haar/VNW/1/obj'],
    ['haar', 'none', 'het/LID/2/det haar/N/0/ROOT'],
    ['het', 'none', 'het/LID/2/det huis/N/0/ROOT'],
    ['het', 'personal 3 neuter singular', 'zie/WW/0/ROOT het/VNW/1/obj'],
    ['zijn', 'none', 'zijn/WW/0/ROOT'],
    ['hunne', 'possessive 3 plural', 'hunne/ADJ/2/amod boeken/N/0/ROOT'],
    ['gij', 'personal 2 polite', 'gij/N/2/nsubj komt/WW/0/ROOT'],
    ['die', 'relative 3', 'man/N/0/ROOT die/VNW/3/nsubj lacht/WW/1/acl:relcl'],
    ['die', 'none', 'die/VNW/2/det man/N/0/ROOT'],
  ],
  words: [
    ['Het', 'Het/VNW/2/nsubj regent/WW/0/ROOT//regenen', { expletive: true }],
    ['Er', 'Er/VNW/2/advmod is/WW/0/ROOT thee/N/2/nsubj', { expletive: true }],
    ['den', 'den/LID/2/det man/N/0/ROOT', { definiteness: 'definite' }],
    ['huis', 'het/LID/2/det huis/N/0/ROOT', { gender: 'neuter' }],
    [
      'man',
      'man/N/0/ROOT/type=common|num=singular|gender=mascfem',
      { gender: 'common', personGender: 'masculine' },
    ],
  ],
  sameStems: [['boeken', 'boek']],
});
