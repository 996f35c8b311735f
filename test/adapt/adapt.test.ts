import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findLanguage, LANGUAGES } from '../../languages/index.js';
import { adapt } from '../../src/adapt/adapt.js';
import { viewOf } from '../../src/document/setting.js';
import { adapted, documentOf, treeOf } from './support.js';

/** The words that a walk down from the roots reaches. */
function reachable({ words, children }) {
  const reached = [...words.keys()].filter((at) => words[at].parent < 0);
  for (const at of reached) for (const child of children[at]) reached.push(child);
  return reached;
}

describe('broken trees', () => {
  it.each([
    ['a self-loop', 'Ann/NNP/1/nsubj sings/VBZ/0/root'],
    ['a head out of range', 'Ann/NNP/9/nsubj sings/VBZ/0/root'],
    ['two roots', 'Ann/NNP/0/nsubj sings/VBZ/0/root'],
  ])('repairs %s', (_, sentence) => {
    expect(treeOf('en', sentence)).toBe('Ann:subject>sings sings');
  });

  it('builds noun phrases when there are no heads', () => {
    expect(treeOf('en', 'sat/VBD on/IN the/DT red/JJ mat/NN')).toBe(
      'sat on:case>mat the:determiner>mat red:modifier>mat mat:other>sat',
    );
  });

  it.each(LANGUAGES)('makes one tree of any $name sentence', (language) => {
    const anyKey = (tables) =>
      fc.constantFrom(...tables).chain((table) => fc.constantFrom('', ...Object.keys(table)));
    const token = fc.tuple(
      fc.constantFrom(
        '_',
        '"',
        'Ann',
        ',',
        ...language.pronouns.map(([forms]) => forms.split(' ')[0]),
      ),
      anyKey(language.tagsets.map(({ tags }) => tags)),
      fc.constantFrom('', -1, 0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7),
      anyKey(language.relationSchemes.map(({ relations }) => relations)),
      anyKey([language.features]),
    );
    const sentence = fc
      .array(token, { minLength: 1, maxLength: 8 })
      .map((tokens) => tokens.map((parts) => parts.join('/')).join(' '));
    fc.assert(
      fc.property(sentence, sentence, (first, second) => {
        const document = adapted(language.code, first, second);
        const { words } = document;
        expect(reachable(document)).toHaveLength(words.length);
        expect(words.filter(({ role }) => role === 'root')).toHaveLength(2);
        expect(
          words.every(({ parent, sentence }) => parent < 0 || words[parent].sentence === sentence),
        ).toBe(true);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it.each(['APPR/nk', 'VAINF/oc', 'NN/cj', 'NE/pnc', 'AUX/cop'])(
    'takes a chain of 20,000 %s',
    (labels) => {
      const [tag, relation] = labels.split('/');
      const chain = Array.from({ length: 20_000 }, (_, at) => `x/${tag}/${at}/${relation}`);
      expect(reachable(adapted('de', chain.join(' ')))).toHaveLength(20_000);
    },
  );
});

describe('quotations', () => {
  it.each([
    [['a " b " c " d "'], '.000.111'],
    [['„ a “ b » c « d'], '000.111.'],
    [['« a “ b ” c » d'], '0000000.'],
    [['" a .', 'b . "', 'c'], '000000.'],
    [['a " b', 'c'], '.00.'],
    [['a . "', 'b " c " d'], '....000.'],
    [['" a', 'b', '" c "', 'd'], '000111.'],
    [['a ” b'], '...'],
  ])('numbers %j', (sentences, expected) => {
    const { words } = adapted('en', ...sentences);
    expect(words.map(({ quote }) => (quote < 0 ? '.' : quote)).join('')).toBe(expected);
  });
});

describe('named entities', () => {
  it.each([
    [
      ['(org|(loc)', '', 'org)', '(PER)'],
      ['organisation 0-2', 'person 3-3'],
    ],
    [
      ['PER', 'PER', '', 'PER', 'MISC'],
      ['person 0-1', 'person 3-3', 'other 4-4'],
    ],
    [['LOC)', '(gsp', ''], ['place 1-2']],
  ])('reads %j', (cells, expected) => {
    const { words } = adapted('nl', cells.map((cell) => `x//////${cell}`).join(' '));
    const names = new Set(words.flatMap(({ name }) => name ?? []));
    expect([...names].map(({ type, first, last }) => `${type} ${first}-${last}`)).toEqual(expected);
  });
});

it('moves a semantic role from a preposition to its noun', () => {
  const view = viewOf(documentOf('vive/v/0/sentence en/s/1/cc Lugo/n/2/sn'), 'closed-regular');
  const { tokens } = view.sentences[0];
  tokens[0].predicate = 'vivir.01';
  ['_', 'argM-loc', '_'].forEach((role, at) => (tokens[at].roles = [role]));
  expect(adapt(view, findLanguage('es')).words[2].semanticRole).toBe('argm-loc');
});

it('warns once of unknown tags, and still finds pronouns', () => {
  const warnings = [];
  const view = viewOf(
    documentOf('She/Q1/2/zz sings/constructor/0/root', 'He/Q1/0/root'),
    'closed-regular',
  );
  const { words } = adapt(view, findLanguage('en'), (warning) => warnings.push(warning));
  expect(warnings).toEqual([
    { code: 'UNKNOWN_TAGS', message: expect.stringContaining('Q1, zz, constructor') },
  ]);
  expect(words[0].pronoun?.genders).toEqual(['feminine']);
});
