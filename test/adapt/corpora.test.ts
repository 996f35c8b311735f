import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findLanguage, LANGUAGES } from '../../languages/index.js';
import { adapt } from '../../src/adapt/adapt.js';
import { viewOf } from '../../src/document/setting.js';
import { readAll } from '../../src/formats/read.js';
import { hasShared, SHARED } from '../support/environment.js';

async function adaptFile(file, language, setting) {
  const warnings = [];
  const documents = (await readAll(join(SHARED, file))).map((document) =>
    adapt(viewOf(document, setting), language, (warning) => warnings.push(warning)),
  );
  expect(warnings).toEqual([]);
  return documents;
}

/** The share of words, punctuation aside, on which two editions agree, where their tokens do. */
function agreement(a, b, valueOf) {
  const same = a.flatMap(({ words }, index) => {
    const others = b[index].words;
    if (words.length !== others.length) return [];
    return words.flatMap((word, at) =>
      word.role === 'punctuation' ? [] : [valueOf(word) === valueOf(others[at])],
    );
  });
  expect(same.length).toBeGreaterThan(1000);
  return same.filter(Boolean).length / same.length;
}

describe.skipIf(!hasShared)('the devel sets', { timeout: 60_000 }, () => {
  it.each(LANGUAGES)('have only known labels in $name', async (language) => {
    expect(
      await adaptFile(`benchmark/${language.code}.devel.txt`, language, 'closed-gold'),
    ).not.toEqual([]);
  });

  it.each([
    ['de', 'closed-regular', 'tagsets/de.devel.parzu.txt'],
    ['en', 'closed-gold', 'benchmark/en.devel.txt'],
  ])('look alike in two schemes for %s', async (code, setting, otherFile) => {
    const a = await adaptFile(`benchmark/${code}.devel.txt`, findLanguage(code), setting);
    const b = await adaptFile(otherFile, findLanguage(code), 'closed-regular');
    expect(agreement(a, b, (word) => word.wordClass)).toBeGreaterThan(0.95);
    expect(agreement(a, b, (word) => word.role)).toBeGreaterThan(0.85);
    expect(agreement(a, b, (word) => word.parent)).toBeGreaterThan(0.8);
    expect(agreement(a, b, (word) => JSON.stringify(word.pronoun))).toBeGreaterThan(0.99);
  });
});
