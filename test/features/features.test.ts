import { describe, expect, it } from 'vitest';
import { findLanguage } from '../../languages/index.js';
import { antecedentCandidates } from '../../src/features/antecedents.js';
import { contextOf } from '../../src/features/context.js';
import { PAIR_FEATURES } from '../../src/features/pair-features.js';
import { profilesOf } from '../../src/features/profile.js';
import { currentSchema, featuresOf } from '../../src/features/schema.js';
import { Lexicon } from '../../src/lexicon/lexicon.js';
import { givenMentions } from '../../src/resolve/resolver.js';
import { labelled } from '../../src/train/examples.js';
import { adapted } from '../adapt/support.js';
import { CODES, sampleDocuments } from '../support/samples.js';

const NO_RIVALS = { agreeing: 0, agreeingSubjects: 0, sameHead: 0, sameText: 0, names: 0 };

function profiled(code, sentences, spans, lexicon?) {
  const context = contextOf(adapted(code, ...sentences), code, lexicon);
  const mentions = givenMentions(spans.map(([first, last = first]) => ({ first, last })));
  return { context, profiles: profilesOf(context, mentions) };
}

/** The value of a pair feature for the last span as anaphor and the first as antecedent. */
function pairValue(name, code, sentences, spans, lexicon?) {
  const { context, profiles } = profiled(code, sentences, spans, lexicon);
  const { value } = PAIR_FEATURES.find((feature) => feature.name === name);
  return value(profiles.at(-1), profiles[0], { ...NO_RIVALS, context });
}

const [AGREE, DIFFER] = [1, 2];

describe('pair features', () => {
  it.each([
    [
      'acronym',
      'en',
      ['General/NNP/2/compound///(ORG Motors/NNP/0/root///ORG)', 'GM/NNP/0/root'],
      [[0, 1], [2]],
      1,
    ],
    [
      'acronym',
      'en',
      ['General/NNP/2/compound///(ORG Motors/NNP/0/root///ORG)', 'BP/NNP/0/root'],
      [[0, 1], [2]],
      0,
    ],
    ['sameHead', 'en', ['old/JJ/2/amod bridges/NNS/0/root', 'bridge/NN/0/root'], [[0, 1], [2]], 1],
    ['headResemblance', 'de', ['Gemeinderat/NN/0/ROOT', 'Rat/NN/0/ROOT'], [[0], [1]], 2],
    ['derivedFromName', 'it', ['Canada/SP/0/root', 'canadese/A/0/root'], [[0], [1]], 1],
    ['number', 'en', ['dogs/NNS/0/root', 'it/PRP/0/root'], [[0], [1]], DIFFER],
    [
      'number',
      'en',
      ['Ann/NNP/0/root and/CC/3/cc Ben/NNP/1/conj', 'they/PRP/0/root'],
      [[0, 2], [3]],
      AGREE,
    ],
    ['sex', 'en', ['Mrs/NNP/2/compound Lee/NNP/0/root', 'he/PRP/0/root'], [[0, 1], [2]], DIFFER],
    ['sex', 'en', ['Mrs/NNP/2/compound Lee/NNP/0/root', 'she/PRP/0/root'], [[0, 1], [2]], AGREE],
    ['construction', 'en', ['Ann/NNP/0/root ,/,/3/punct baker/NN/1/appos'], [[0], [2]], 1],
    ['construction', 'en', ['Ann/NNP/3/nsubj is/VBZ/3/cop baker/NN/0/root'], [[0], [2]], 5],
    ['construction', 'en', ['Ann/NNP/2/nsubj saw/VBD/0/root her/PRP/2/obj'], [[0], [2]], 6],
    [
      'speakers',
      'en',
      [
        "Ann/NNP/2/nsubj said/VBD/0/root//say “/``/5/punct I/PRP/5/nsubj won/VBD/2/ccomp ”/''/5/punct",
      ],
      [[0], [3]],
      1,
    ],
  ])('%s in %s: %j', (name, code, sentences, spans, expected) => {
    expect(pairValue(name, code, sentences, spans)).toBe(expected);
  });

  it.each([
    ['s', DIFFER],
    ['p', AGREE],
  ])('take the number of a dropped subject from its verb (%s)', (number, expected) => {
    const sentences = [
      'niños/n/0/sentence/num=p',
      `_/p/2/suj verbo/v/0/sentence/num=${number}|person=3|mood=indicative`,
    ];
    expect(pairValue('number', 'es', sentences, [[0], [1]])).toBe(expected);
  });

  it('know the gender of a given name only with a lexicon', () => {
    const pair = ['sex', 'en', ['Maria/NNP/0/root', 'he/PRP/0/root'], [[0], [1]]] as const;
    expect(pairValue(...pair)).toBe(0);
    expect(pairValue(...pair, Lexicon.bundled('en'))).toBe(DIFFER);
  });

  it.each(CODES)('stay within their declared sizes on the %s sample', (code) => {
    const corpus = {
      language: findLanguage(code),
      train: sampleDocuments(code, 'train'),
      devel: [],
      lexicon: Lexicon.bundled(code),
    };
    for (const { context, given } of labelled(corpus, 'train', {
      setting: 'open-gold',
      without: [],
    })) {
      const profiles = profilesOf(context, givenMentions(given));
      for (const { name, size, prior, value } of PAIR_FEATURES) {
        expect(prior?.length ?? size, name).toBe(size);
        const values = profiles.flatMap((a) =>
          profiles.slice(0, a.index).map((b) => value(a, b, { ...NO_RIVALS, context })),
        );
        expect(
          values.filter((v) => !Number.isInteger(v) || v < 0 || v > size),
          name,
        ).toEqual([]);
      }
    }
  });
});

describe('antecedent candidates', () => {
  const candidates = (words) => {
    const sentences = words.map((word) => `${word}/0/root`);
    return [
      ...antecedentCandidates(
        profiled(
          'en',
          sentences,
          words.map((_, i) => [i]),
        ).profiles,
      ),
    ];
  };

  it('reach a name far outside the window, nearest first', () => {
    const { antecedents } = candidates(['Zoe/NNP', ...Array(500).fill('table/NN'), 'Zoe/NNP']).at(
      -1,
    );
    expect(antecedents.at(-1)).toBe(0);
    expect(antecedents).toEqual(antecedents.toSorted((a, b) => b - a));
  });

  it('stay few when one name is repeated', () => {
    const counts = candidates(Array(3000).fill('Zoe/NNP')).map(
      ({ antecedents }) => antecedents.length,
    );
    expect(Math.max(...counts)).toBeLessThan(20);
  });
});

describe('the schema', () => {
  it('of a closed model has no feature that reads the lexicon', () => {
    const usesLexicon = (open) =>
      Object.values(featuresOf(currentSchema(open)))
        .flat()
        .some((feature) => feature.open);
    expect([usesLexicon(false), usesLexicon(true)]).toEqual([false, true]);
  });

  it('names each feature once', () => {
    for (const names of Object.values(currentSchema(true)))
      expect(new Set(names).size).toBe(names.length);
  });
});
