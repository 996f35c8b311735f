import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { seedNames } from '../../languages/seed-names.js';
import { buildLexicon, MAX_LEXICON_BYTES } from '../../src/lexicon/build.js';
import { Lexicon } from '../../src/lexicon/lexicon.js';
import { hasShared, SHARED } from '../support/environment.js';

// A person, a thing, and names that are not seeds: a man's, a woman's and a place's.
describe.each([
  ['ca', 'president', 'llei', 'Carles', 'Roser', 'Reus'],
  ['de', 'Kanzlerkandidatin', 'Gesetz', 'Bernd', 'Gisela', 'Bremen'],
  ['en', 'teacher', 'car', 'Walter', 'Ruth', 'Denver'],
  ['es', 'portavoz', 'ley', 'Emilio', 'Pilar', 'Zaragoza'],
  ['it', 'donna', 'legge', 'Nicola', 'Ilaria', 'Genova'],
  ['nl', 'meisje', 'wet', 'Sjoerd', 'Mieke', 'Leiden'],
])('the bundled %s lexicon', (code, person, thing, man, woman, place) => {
  const lexicon = Lexicon.bundled(code);

  it('is small and credits its sources', () => {
    expect(lexicon.bytes.length).toBeLessThanOrEqual(MAX_LEXICON_BYTES);
    expect(lexicon.language).toBe(code);
    expect(lexicon.credits.map(({ source }) => source).join()).toMatch(/vectors.*WordNet/);
  });

  it('tells people from things', () => {
    expect([lexicon.noun(person)?.animacy, lexicon.noun(thing)?.animacy]).toEqual([4, 0]);
  });

  it('labels names beyond its seeds', () => {
    const seeds = Object.values(seedNames(code)).flat();
    expect(seeds.filter((seed) => [man, woman, place].includes(seed))).toEqual([]);
    expect([lexicon.nameGender(man), lexicon.nameGender(woman)]).toEqual(['masculine', 'feminine']);
    expect(lexicon.nameKind(place)).toBe('place');
  });
});

describe.skipIf(!hasShared)('the full resources', () => {
  it('give the bundled table', async () => {
    const bytes = await buildLexicon(join(SHARED, 'lexicon'), { code: 'de' });
    expect(Buffer.compare(bytes, Lexicon.bundled('de').bytes)).toBe(0);
  });
});
