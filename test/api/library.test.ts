import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as library from '../../src/index.js';
import { scratch } from '../support/environment.js';
import { chainsOf, CODES, sampleDocuments, samplePath, sampleText } from '../support/samples.js';

const {
  CorefError,
  formatDocument,
  loadResolver,
  parseDocuments,
  readDocuments,
  resolve,
  score,
  train,
} = library;

it('exports what it promises, and no more', () => {
  expect(Object.keys(library).sort()).toEqual([
    'CorefError',
    'formatDocument',
    'loadResolver',
    'parseDocuments',
    'readDocuments',
    'resolve',
    'score',
    'train',
  ]);
});

describe('resolve', () => {
  it.each([
    [
      'en',
      'Maria opened the door. She was tired, and her dog was hungry.',
      ['Maria', 'She', 'her'],
    ],
    [
      'de',
      'Der Bürgermeister kam spät ins Rathaus. Er sagte, dass sein Zug nicht fuhr.',
      ['Der Bürgermeister', 'Er', 'sein'],
    ],
    [
      'nl',
      'De burgemeester kwam laat op het stadhuis. Hij zei dat zijn trein niet reed.',
      ['De burgemeester', 'Hij', 'zijn'],
    ],
    [
      'es',
      'La alcaldesa llegó tarde al ayuntamiento. Dijo que su tren no funcionaba.',
      ['La alcaldesa', '', 'su'],
    ],
    [
      'ca',
      "L'alcaldessa va arribar tard a l'ajuntament. Va dir que el seu tren no funcionava.",
      ["L'alcaldessa", '', 'seu'],
    ],
    [
      'it',
      'Il sindaco è arrivato tardi in municipio. Ha detto che il suo treno non funzionava.',
      ['Il sindaco', '', 'suo'],
    ],
  ])('finds the chain in %s: %s', async (language, text, chain) => {
    const result = await resolve(text);
    expect(result.language).toBe(language);
    expect(chainsOf(result)).toContainEqual(chain);
  });

  it("places a dropped subject at its verb's start", async () => {
    const text = 'Marta llegó tarde a la oficina. Dijo que había perdido el tren.';
    const zero = (await resolve(text)).entities[0].mentions[1];
    const start = text.indexOf('Dijo');
    expect(zero).toMatchObject({ type: 'zero', text: '', start, end: start, antecedent: 0 });
    expect(zero.confidence).toBeGreaterThan(0.5);
  });

  it.each(['', ' \n', 'It rains.'])('gives no entities for %j', async (text) => {
    expect(await resolve(text)).toMatchObject({ text, entities: [] });
  });

  it('resolves a text that is cut off in a word', async () => {
    expect(chainsOf(await resolve('Ben lost his keys in the supermar'))).toEqual([['Ben', 'his']]);
  });

  it('keeps singletons when asked', async () => {
    expect(chainsOf(await resolve('The dog barked.', { singletons: true }))).toEqual([['The dog']]);
  });

  it('gives offsets that slice the mention, whatever the text holds', async () => {
    const pieces = [
      'Zoe\u0308',
      'María',
      'she',
      'her',
      'su',
      'said',
      'the café',
      '👩‍👩‍👧',
      '“',
      '’s',
      '.',
      '\r\n',
      '  ',
      '\u00a0',
      '\ud83d',
      '_',
    ];
    const texts = fc
      .array(fc.constantFrom(...pieces), { minLength: 5, maxLength: 40 })
      .map((parts) => parts.join(' '));
    let mentions = 0;
    await fc.assert(
      fc.asyncProperty(texts, fc.constantFrom(...CODES), async (text, language) => {
        const { entities } = await resolve(text, { language, singletons: true });
        for (const span of entities.flatMap((entity) =>
          entity.mentions.flatMap((mention) => [mention, mention.head]),
        )) {
          expect(text.slice(span.start, span.end)).toBe(span.text);
          mentions++;
        }
      }),
      { seed: 1, numRuns: 120 },
    );
    expect(mentions).toBeGreaterThan(100);
  });

  it.each([
    [42, 'BAD_INPUT'],
    [null, 'BAD_INPUT'],
  ])('rejects %j with a code', async (input, code) => {
    await expect(resolve(input)).rejects.toMatchObject({ constructor: CorefError, code });
  });
});

describe('a resolver', () => {
  const stories = CODES.map((id) => ({ id, text: sampleText(id, 'story') }));

  it('gives overlapping calls the results of calls in turn', async () => {
    const resolver = await loadResolver();
    const together = await Promise.all(
      [...stories, ...stories].map((story) => resolver.resolve(story)),
    );
    const inTurn = [];
    for await (const result of resolver.stream([...stories, ...stories])) inTurn.push(result);
    expect(together).toEqual(inTurn);
    await resolver.dispose();
  });

  it('finishes a call that began before dispose, and refuses a later one', async () => {
    const resolver = await loadResolver({ language: 'en' });
    const running = resolver.resolve(stories[2]);
    await resolver.dispose();
    expect((await running).entities).not.toEqual([]);
    await expect(resolver.resolve('More.')).rejects.toThrow(/disposed/);
  });

  it('runs a model from train, on documents that are read, written and scored', async () => {
    const out = join(scratch(), 'model');
    const devel = await train({
      language: 'English',
      setting: 'closed-gold',
      train: sampleDocuments('en', 'train'),
      devel: sampleDocuments('en', 'devel'),
      out,
    });
    const resolver = await loadResolver({ model: out });
    let written = '';
    for await (const document of readDocuments(samplePath('en', 'devel')))
      written += formatDocument(await resolver.resolveDocument(document), 'semeval');
    await resolver.dispose();
    expect(score(sampleDocuments('en', 'devel'), parseDocuments(written)).conll).toBeCloseTo(
      devel.conll,
      6,
    );
  });
});
