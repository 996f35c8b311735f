import { describe, expect, it } from 'vitest';
import { contextOf } from '../../src/features/context.js';
import { profilesOf } from '../../src/features/profile.js';
import { Lexicon } from '../../src/lexicon/lexicon.js';
import { bestFirst } from '../../src/resolve/best-first.js';
import { isImpersonal, plausibilityOf } from '../../src/resolve/plausibility.js';
import { givenMentions } from '../../src/resolve/resolver.js';
import { adapted } from '../adapt/support.js';

/** Whether the second of two mentions is linked to the first, when the model gives it `probability`. */
function isLinked(code, sentences, spans, probability = 0.8) {
  const context = contextOf(adapted(code, ...sentences), code, Lexicon.bundled(code));
  const profiles = profilesOf(
    context,
    givenMentions(spans.map(([first, last = first]) => ({ first, last }))),
  );
  const rankings = [
    { antecedents: [], probabilities: [1] },
    { antecedents: [0], probabilities: [probability, 1 - probability] },
  ];
  return bestFirst(rankings, 0, plausibilityOf(context, profiles)).antecedent[1] === 0;
}

const MARIA = 'Maria/NNP/0/root///(PERSON)';
const ARRIVED = 'Clara/PROPN/2/nsubj llegó/VERB/0/root/Number=Sing|Person=3|VerbForm=Fin';

describe('links in plain text', () => {
  it.each([
    [true, 'en', [MARIA, 'she/PRP/0/root'], [[0], [1]]],
    [false, 'en', [MARIA, 'he/PRP/0/root'], [[0], [1]]],
    [true, 'de', ['Mädchen/NN/0/ROOT/Gender=Neut|Number=Sing', 'es/PPER/0/ROOT'], [[0], [1]]],
    [false, 'en', ['Maria/NNP/2/nsubj saw/VBD/0/root her/PRP/2/obj'], [[0], [2]]],
    [true, 'en', ['Maria/NNP/2/nsubj saw/VBD/0/root herself/PRP/2/obj'], [[0], [2]]],
    [true, 'en', [MARIA, 'the/DT/2/det teacher/NN/0/root'], [[0], [1, 2]]],
    [false, 'en', [MARIA, 'the/DT/3/det old/JJ/3/amod dog/NN/0/root'], [[0], [1, 3]]],
    [false, 'en', ['Monday/NNP/0/root///(DATE)', 'it/PRP/0/root'], [[0], [1]]],
    [
      false,
      'es',
      [ARRIVED, 'La/PRON/2/obj llevó/VERB/0/root/Number=Sing|Person=3|VerbForm=Fin'],
      [[0], [2]],
    ],
    [
      true,
      'es',
      [ARRIVED, 'La/PRON/2/obj vieron/VERB/0/root/Number=Plur|Person=3|VerbForm=Fin'],
      [[0], [2]],
    ],
    [false, 'es', ['carta/NOUN/0/root', 'su/DET/2/det padre/NOUN/0/root'], [[0], [1]]],
    [true, 'es', ['carta/NOUN/0/root', 'su/DET/2/det sello/NOUN/0/root'], [[0], [1]]],
    [false, 'es', ['escalera/NOUN/0/root', 'ella/PRON/2/nsubj pintaba/VERB/0/root'], [[0], [1]]],
    [
      false,
      'en',
      ['“/``/3/punct I/PRP/3/nsubj saw/VBD/0/root you/PRP/3/obj ”/NFP/3/punct'],
      [[1], [3]],
    ],
  ])('stand: %s, in %s %j', (expected, code, sentences, spans) => {
    expect(isLinked(code, sentences, spans)).toBe(expected);
  });

  it('stand against the checks where the model is sure', () => {
    expect(isLinked('en', [MARIA, 'he/PRP/0/root'], [[0], [1]], 0.99)).toBe(true);
  });

  it('join "the company" to a firm that was just the subject', () => {
    const sentences = [
      'Acme/NNP/2/nsubj///(ORG) grew/VBD/0/root',
      'The/DT/2/det company/NN/0/root',
    ];
    expect(isLinked('en', sentences, [[0], [2, 3]], 0.2)).toBe(true);
  });

  it('join a surname to its full name, but not to any name that holds it', () => {
    const after = (type) => [
      `Linda/NNP/2/compound///(${type} Park/NNP/0/root///${type})`,
      'Park/NNP/0/root',
    ];
    expect(isLinked('en', after('PERSON'), [[0, 1], [2]], 0.1)).toBe(true);
    expect(isLinked('en', after('LOC'), [[0, 1], [2]], 0.1)).toBe(false);
  });
});

it.each([
  ['es', 'Llovía', true],
  ['ca', 'Plovia', true],
  ['it', 'Pioveva', true],
  ['es', 'Llevaba', false],
])('in %s, "%s" has no subject to drop: %s', (code, verb, expected) => {
  const context = contextOf(adapted(code, `${verb}/VERB/0/root/VerbForm=Fin`), code);
  expect(isImpersonal(context, { first: 0, last: 0 })).toBe(expected);
});
