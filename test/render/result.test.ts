import { expect, it } from 'vitest';
import { renderPretty } from '../../src/render/pretty.js';
import { toResult } from '../../src/render/result.js';
import { resolved } from './support.js';

const STORY = [
  'She/PRP/2/nsubj sang/VBD/0/root 🎉/SYM/2/dep',
  'Zoe\u0301/NNP/2/compound Li/NNP/3/nsubj fed/VBD/0/ROOT her/PRP$/5/poss cat/NN/3/dobj',
];
const TEXT = '👩‍👩‍👧 “She  sang 🎉”\r\nZoe\u0301  Li fed her cat';

it('places mentions in the text, with their heads and links', () => {
  const result = toResult(...resolved('en', STORY, ['6-7', '0 3-4 6@0.81234'], TEXT));
  const at = (text) => ({ start: TEXT.indexOf(text), end: TEXT.indexOf(text) + text.length, text });
  expect(JSON.parse(JSON.stringify(result))).toEqual({
    id: 'test',
    language: 'en',
    text: TEXT,
    entities: [
      {
        id: '2',
        representative: at('Zoe\u0301  Li'),
        mentions: [
          { ...at('She'), type: 'pronoun', head: at('She'), antecedent: null, confidence: null },
          { ...at('Zoe\u0301  Li'), type: 'name', head: at('Li'), antecedent: 0, confidence: 0.9 },
          { ...at('her'), type: 'possessive', head: at('her'), antecedent: 1, confidence: 0.812 },
        ],
      },
    ],
  });
});

it('keeps singletons on request, in the order of the text', () => {
  const { entities } = toResult(...resolved('en', STORY, ['6-7', '0 6']), { singletons: true });
  expect(entities.map(({ representative }) => representative.text)).toEqual(['She', 'her cat']);
});

it('gives an empty list for an empty text', () => {
  expect(toResult(...resolved('en', [], [], ''))).toMatchObject({ text: '', entities: [] });
});

it.each([
  [
    'an empty token',
    '_/p/4/suj no/r/4/mod ha/v/4/v/mood=indicative podido/v/0/sentence verla/v/4/cd/mood=infinitive',
    '2 3',
    '2 7',
  ],
  [
    'its verb',
    'no/r/3/mod ha/v/3/v/mood=indicative podido/v/0/sentence verla/v/3/cd/mood=infinitive',
    '2 4',
    '2 6',
  ],
])(
  'puts a dropped subject on %s at the verb, and a clitic on its letters',
  (_, sentence, zero, clitic) => {
    const sentences = ['Vino/v/0/sentence ,/f/1/f Ana_Gil/n/1/suj/postype=proper', sentence];
    const second = (chain) =>
      toResult(...resolved('es', sentences, [chain])).entities[0].mentions[1];
    expect(toResult(...resolved('es', sentences, [])).text).toBe(
      'Vino, Ana Gil\nno ha podido verla',
    );
    expect(second(zero)).toMatchObject({ type: 'zero', start: 17, end: 17, text: '' });
    expect(second(clitic)).toMatchObject({ type: 'pronoun', start: 30, text: 'la' });
  },
);

it('brackets chains for a terminal, and disarms control characters', () => {
  const result = toResult(
    ...resolved('en', STORY, ['0 3-4 6', '6-7'], 'She sang 🎉\u001b[2J Zoe\u0301 Li fed her cat'),
    { singletons: true },
  );
  expect(renderPretty(result)).toBe(
    'test\n\n[She]1 sang 🎉\ufffd[2J [Zoe\u0301 Li]1 fed [[her]1 cat]2\n\n  1  She · Zoe\u0301 Li · her\n  2  her cat\n',
  );
  expect(renderPretty(result, { colour: true })).toContain('\u001b[36mShe\u001b[39m');
});
