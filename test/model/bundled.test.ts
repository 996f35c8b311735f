import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findLanguage } from '../../languages/index.js';
import { BUNDLED_MODELS } from '../../src/base/paths.js';
import { predict } from '../../src/batch/evaluate.js';
import { SETTINGS } from '../../src/document/setting.js';
import { readAll } from '../../src/formats/read.js';
import { loadModel } from '../../src/model/store.js';
import { scoreBaselines } from '../../src/score/baselines.js';
import { scoreDocuments } from '../../src/score/score.js';
import { coref, hasShared, SHARED } from '../support/environment.js';
import { CODES, sampleDocuments } from '../support/samples.js';

const CELLS = CODES.flatMap((code) => SETTINGS.map((setting) => [code, setting]));

async function run(code, setting, key) {
  const model = await loadModel(join(BUNDLED_MODELS, code, setting));
  const response = await predict(model, findLanguage(code), key, () => {});
  return { card: model.card, scores: scoreDocuments(key, response) };
}

describe('the bundled models', () => {
  it.each(CELLS)(
    '%s %s links mentions in the sample, and uses only what it may',
    async (code, setting) => {
      const { card, scores } = await run(code, setting, sampleDocuments(code, 'train'));
      expect(card).toMatchObject({ language: code, setting, demonstration: false });
      expect(scores.muc.f1).toBeGreaterThan(setting.endsWith('gold') ? 50 : 10);
      const open = setting.startsWith('open');
      expect(card.outside).toEqual({ lexicon: open, transfer: open, annotator: false });
    },
  );

  it.skipIf(!hasShared).each(CELLS)(
    '%s %s has the devel score that its card gives',
    async (code, setting) => {
      const key = await readAll(join(SHARED, 'benchmark', `${code}.devel.txt`));
      const { card, scores } = await run(code, setting, key);
      // Another processor may round otherwise, and change a close decision.
      expect(Math.abs(scores.conll - card.devel.conll)).toBeLessThan(0.3);
      if (setting.endsWith('gold'))
        expect(scores.conll).toBeGreaterThan(scoreBaselines(key).singletons.conll);
    },
  );
});

describe('coref models', () => {
  const listings = JSON.parse(coref(['models', '--json']).stdout);

  it('lists 24 cells, a text model and an annotator a language, and the base, in under 60 MB', () => {
    const names = CODES.flatMap((code) =>
      ['annotator', ...SETTINGS, 'text'].map((name) => `${code}/${name}`),
    );
    expect(listings.map(({ name }) => name).sort()).toEqual([...names, 'multilingual'].sort());
    const lexicons = CODES.map(
      (code) => readFileSync(join(BUNDLED_MODELS, code, 'lexicon.bin')).length,
    );
    expect(
      [...listings.map(({ bytes }) => bytes), ...lexicons].reduce((a, b) => a + b),
    ).toBeLessThan(60e6);
  });

  it('shows which are free of non-commercial data', () => {
    const free = listings
      .filter(({ nonCommercial }) => nonCommercial === false)
      .map(({ name }) => name);
    const closed = ['ca', 'es', 'it', 'nl'].flatMap((code) => [
      `${code}/closed-gold`,
      `${code}/closed-regular`,
    ]);
    const forText = ['ca', 'es', 'nl'].flatMap((code) => [`${code}/annotator`, `${code}/text`]);
    expect(free.sort()).toEqual([...closed, ...forText].sort());
  });

  it('has cards that name what restricts them, and the way out', () => {
    const { terms } = JSON.parse(
      readFileSync(join(BUNDLED_MODELS, 'es', 'open-gold', 'card.json'), 'utf8'),
    );
    expect(terms).toMatch(/^Non-commercial.*Potsdam.*\(transfer\).*--base none/);
  });

  it('prints a table with its sources', () => {
    const { stdout } = coref(['models', '--lang', 'German']);
    expect(stdout).toMatch(
      /^de\/closed-gold +\d\.\d MB +CoNLL \d\d\.\d devel, \d\d\.\d test +non-commercial/m,
    );
    expect(stdout).toContain('CC BY-NC-SA 4.0');
    expect(stdout).not.toContain('es/text');
  });
});
