import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { buildLexicon } from '../../src/lexicon/build.js';
import { CATEGORIES, MAX_ANIMACY, SEMANTIC_CLASSES } from '../../src/lexicon/classes.js';
import { Lexicon } from '../../src/lexicon/lexicon.js';
import { relate } from '../../src/lexicon/sense.js';
import { tinySources } from './sources.js';

const english = { code: 'en' };
const built = await buildLexicon(tinySources(), english);
const stored = readFileSync(join(import.meta.dirname, '../fixtures/lexicon-v1.bin'));

describe.each([
  ['a new lexicon', built],
  ['a stored lexicon of version 1', stored],
])('%s', (_, bytes) => {
  const lexicon = new Lexicon(bytes);
  const row = (word: string) => lexicon.row(word);

  it.each([
    ['Truck', 'truck'],
    ['LONDON', 'London'],
    ['lorry', 'truck'],
    ['überwagen', 'wagon'],
    ['firetruck', 'truck'],
    ['Companystruck', 'truck'],
    ['XY-car', 'car'],
    ['Mary_Smith', 'Mary'],
  ])('gives %s the row of %s', (word, known) => {
    expect(row(known)).toBeGreaterThanOrEqual(0);
    expect(row(word)).toBe(row(known));
  });

  it.each(['', '_', 'orphan', 'awestruck', '🙂', 'a'.repeat(500)])(
    'does not know word %#',
    (word) => {
      expect(row(word)).toBe(-1);
      expect(lexicon.noun(word)).toBeUndefined();
      expect(lexicon.nameKind(word)).toBe('unknown');
    },
  );

  it('keeps neighbours', () => {
    expect(lexicon.similarity(row('car'), row('truck'))).toBeGreaterThan(0.95);
    expect(lexicon.similarity(row('car'), row('nurse'))).toBeLessThan(0.3);
    expect(lexicon.similarity(row('car'), -1)).toBe(0);
    expect(lexicon.cluster(row('car'))).not.toBe(lexicon.cluster(row('nurse')));
  });

  it('copies unit vectors into place, and zeros for unknown words', () => {
    const target = new Float32Array(lexicon.dimensions + 2).fill(9);
    lexicon.copyVector(row('car'), target, 1);
    expect(Math.hypot(...target.slice(1, -1))).toBeCloseTo(1);
    lexicon.copyVector(-1, target, 1);
    expect([...target]).toEqual([9, 0, 0, 0, 0, 0, 0, 0, 9]);
  });

  it.each([
    ['teacher', 'person', 'person', MAX_ANIMACY],
    ['pilot', 'person', 'person', MAX_ANIMACY - 1],
    ['tricycle', 'artifact', 'vehicle', 0],
    ['club', 'group', 'organisation', 0],
  ])('classes %s as %s', (word, semanticClass, category, animacy) => {
    expect(lexicon.noun(word)).toMatchObject({
      semanticClass: SEMANTIC_CLASSES.indexOf(semanticClass),
      category: CATEGORIES.indexOf(category),
      animacy,
    });
  });

  it.each([
    ['car', 'synonym', 'automobile'],
    ['vehicle', 'hypernym', 'car'],
    ['firetruck', 'hyponym', 'truck'],
    ['car', 'sibling', 'truck'],
    ['car', 'none', 'firm'],
    ['pilot', 'none', 'pilot'],
    ['car', 'none', 'zzz'],
  ])('relates %s as %s to %s', (a, relation, b) => {
    expect(relate(lexicon.noun(a), lexicon.noun(b))).toBe(relation);
  });

  it.each([
    ['Quentin', 'given', 'masculine'],
    ['Zelda', 'given', 'feminine'],
    ['Timbuktu', 'place', 'unknown'],
    ['The', 'unknown', 'unknown'],
  ])('labels %s, which is no seed', (name, kind, gender) => {
    expect([lexicon.nameKind(name), lexicon.nameGender(name)]).toEqual([kind, gender]);
  });
});

describe('loading', () => {
  it('reads bytes at any alignment', () => {
    const shifted = Uint8Array.from([0, ...built]).subarray(1);
    expect(new Lexicon(shifted).row('teacher')).toBe(0);
  });

  it.each([
    ['truncated', built.subarray(0, 5)],
    ['truncated or damaged', built.subarray(0, -4)],
    ['truncated or damaged', built.with(400, built[400] ^ 1)],
    ['not a lexicon', built.with(0, 0)],
    ['format version 2', built.with(4, 2)],
  ])('refuses a table: %s', (reason, bytes) => {
    expect(() => new Lexicon(bytes, 'table.bin')).toThrow(new RegExp(`^table.bin: .*${reason}`));
  });

  it('says when a language has no bundled table', () => {
    expect(() => Lexicon.bundled('xx')).toThrow('--lexicon DIR');
  });
});

describe('building', () => {
  it('gives the same bytes again', async () => {
    expect(await buildLexicon(tinySources(), english)).toEqual(built);
  });

  it('reads plain files as Windows saves them', async () => {
    const dir = tinySources();
    writeFileSync(join(dir, 'en.nearest.tsv'), '\ufeffvan\ttruck\r\n\r\n');
    const lexicon = new Lexicon(await buildLexicon(dir, english));
    expect(lexicon.row('van')).toBe(lexicon.row('truck'));
  });

  it.each([
    ['en.vec', '', ': the file is empty'],
    ['en.vec', 'car 0.1 0.2', ':1: expected a word2vec header'],
    ['en.vec', '2 2\ncar 1 0\nbus 1', ':3: expected a word and 2 numbers'],
    ['en.vec', '1 2\ncar 1 x', ':2: "x" is not a number'],
    ['en.vec', '2 2\ncar 1 0', ':2: the file ends after 1 of 2 words'],
    ['en.nearest.tsv', 'lorry truck', ':1: expected a rare word'],
    ['en.nouns.tsv', 'car\t21\nbus\tnone', ':2: expected synset numbers'],
    ['synsets.tsv', '1\tverb.motion\tgo\t', ':1: "verb.motion" is not a WordNet noun class'],
  ])('names the fault in %s: %j', async (name, text, message) => {
    const building = buildLexicon(tinySources({ [name]: text }), english);
    await expect(building).rejects.toThrow(`${name}.gz${message}`);
  });

  it('names a missing or corrupt file', async () => {
    const dir = tinySources();
    await expect(buildLexicon(dir, { code: 'de' })).rejects.toThrow('de.vec.gz: no such');
    writeFileSync(join(dir, 'en.vec.gz'), 'not gzip');
    await expect(buildLexicon(dir, english)).rejects.toThrow('en.vec.gz: cannot be read');
  });
});
