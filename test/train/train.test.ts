import { describe, expect, it } from 'vitest';
import { findLanguage } from '../../languages/index.js';
import { predict } from '../../src/batch/evaluate.js';
import { parseDocuments } from '../../src/formats/read.js';
import { formatDocument } from '../../src/formats/write.js';
import { scoreBaselines } from '../../src/score/baselines.js';
import { scoreDocuments } from '../../src/score/score.js';
import { holdOut } from '../../src/train/corpus.js';
import { trainModel } from '../../src/train/train.js';
import { lastColumn, sampleDocuments, sampleText, withRows } from '../support/samples.js';

const language = findLanguage('de');
const GOLD_COLUMNS = [2, 4, 6, 8, 10, 12, 14];
const small = (schedule) => ({ ...schedule, members: 1, width: 16 });

function trained(setting, { change = (text) => text, ...options } = {}) {
  const [train, devel] = ['train', 'devel'].map((part) =>
    parseDocuments(change(sampleText('de', part))),
  );
  const adjust = (recipe) => ({
    ...recipe,
    detector: small(recipe.detector),
    ranker: small(recipe.ranker),
    folds: small(recipe.folds),
  });
  return trainModel({ language, setting, train, devel, adjust, ...options });
}

const bytesOf = ({ detector, ranker, secondPass }) =>
  Buffer.concat([detector, ranker, secondPass].flatMap((stage) => stage?.onnx ?? [])).toString(
    'base64',
  );

async function answers(model, text) {
  const resolved = await predict(model, language, parseDocuments(text), () => {});
  return lastColumn(resolved.map((document) => formatDocument(document, 'semeval')).join(''));
}

const blank = (columns) => (text) =>
  withRows(text, (cells) => columns.forEach((column) => (cells[column] = '_')));

describe('training', () => {
  it('gives the same bytes for one seed, and others for another', async () => {
    const [first, again, other] = await Promise.all(
      [7, 7, 8].map((seed) => trained('closed-regular', { seed })),
    );
    expect(bytesOf(again)).toBe(bytesOf(first));
    expect(again.card).toEqual(first.card);
    expect(bytesOf(other)).not.toBe(bytesOf(first));
  });

  it('learns from the sample to beat singletons on other documents, with mentions of its own', async () => {
    const key = sampleDocuments('de', 'test');
    const model = await trained('closed-regular', { adjust: undefined });
    const scores = scoreDocuments(key, await predict(model, language, key, () => {}));
    expect(scores.mentions.f1).toBeGreaterThan(70);
    expect(scores.conll).toBeGreaterThan(scoreBaselines(key).singletons.conll);
  });

  it('reports each epoch of each stage', async () => {
    const progress = [];
    await trained('closed-regular', { onProgress: (step) => progress.push(step) });
    const firsts = progress.filter(({ epoch }) => epoch === 1);
    expect(firsts.map(({ stage }) => stage)).toEqual(['detector', 'ranker', 'second pass']);
    expect(progress.every(({ devel, loss }) => devel >= 0 && devel <= 100 && loss >= 0)).toBe(true);
  });

  it('trains on a single document', async () => {
    const train = sampleDocuments('de', 'train').slice(0, 1);
    const { card } = await trained('closed-gold', { train, devel: undefined });
    expect(card.data).toMatchObject({ trainDocuments: 1, develDocuments: 1 });
  });

  it('holds out documents that it does not train on', () => {
    const { train, devel } = holdOut(Array.from({ length: 16 }, (_, i) => i));
    expect(devel).toEqual([7, 15]);
    expect(train).toHaveLength(14);
    expect(train).not.toContain(7);
  });

  it('refuses data with no mentions', async () => {
    await expect(trained('closed-gold', { change: blank([16]) })).rejects.toThrow(
      /marks no mentions/,
    );
  });
});

describe('a setting sees only what it permits', () => {
  const test = sampleText('de', 'test');

  it('regular training and prediction ignore the gold columns and the answers', async () => {
    const model = await trained('closed-regular');
    const blind = await trained('closed-regular', { change: blank(GOLD_COLUMNS) });
    expect(bytesOf(blind)).toBe(bytesOf(model));
    const expected = await answers(model, test);
    expect(await answers(model, blank([...GOLD_COLUMNS, 16])(test))).toEqual(expected);
    expect(await answers(model, blank([3, 5, 7, 11])(test))).not.toEqual(expected);
  });

  it('gold prediction ignores the entity numbers', async () => {
    const model = await trained('closed-gold');
    const apart = parseDocuments(test).map((document) => {
      const mentions = document.entities.flatMap((entity) => entity.mentions).reverse();
      return formatDocument(
        {
          ...document,
          entities: mentions.map((mention, i) => ({ id: `${i}`, mentions: [mention] })),
        },
        'semeval',
      );
    });
    expect(lastColumn(apart.join(''))).not.toEqual(lastColumn(test));
    expect(await answers(model, apart.join(''))).toEqual(await answers(model, test));
  });

  it('an ablated model ignores the hidden layer', async () => {
    const model = await trained('closed-regular', { without: ['syntax'] });
    expect(await answers(model, blank([8, 9, 10, 11])(test))).toEqual(await answers(model, test));
  });

  it('a closed model uses nothing from outside, and its card says so', async () => {
    const { card, lexicon } = await trained('closed-gold');
    expect(card.outside).toEqual({ lexicon: false, transfer: false, annotator: false });
    expect(card.credits.map(({ use }) => use)).toEqual(['training']);
    expect(lexicon).toBeUndefined();
    await expect(trained('closed-gold', { companions: [{ language, train: [] }] })).rejects.toThrow(
      /outside resources/,
    );
  });

  it('an open model starts from the bundled weights and inherits their terms', async () => {
    const { card } = await trained('open-gold', { adjust: undefined });
    expect(card.outside).toEqual({ lexicon: true, transfer: true, annotator: false });
    expect(card.credits).toContainEqual(
      expect.objectContaining({ use: 'transfer', nonCommercial: true }),
    );
  });
});
