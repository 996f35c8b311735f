import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadModel, saveModel } from '../../src/model/store.js';
import { coref, scratch } from '../support/environment.js';
import { lastColumn, samplePath } from '../support/samples.js';

const FIXTURES = join(import.meta.dirname, '..', 'fixtures');
const FIXTURE = join(FIXTURES, 'model-v1');

function changed(change) {
  const folder = join(scratch(), 'model');
  cpSync(FIXTURE, folder, { recursive: true });
  change(folder);
  return folder;
}

const withCard = (edit) => (folder) => {
  const file = join(folder, 'card.json');
  const card = JSON.parse(readFileSync(file, 'utf8'));
  edit(card);
  writeFileSync(file, JSON.stringify(card));
};

describe('a model of format 1', () => {
  // A change here means that a feature or a stage no longer does what stored models were trained on.
  it('gives the answers that it gave when it was stored', () => {
    const { stdout } = coref(['predict', samplePath('es', 'test'), '--model', FIXTURE]);
    const stored = readFileSync(join(FIXTURES, 'model-v1.answers.txt'), 'utf8');
    expect(lastColumn(stdout)).toEqual(stored.trimEnd().split('\n'));
  });

  it('opens whole, and survives saving', async () => {
    const model = await loadModel(FIXTURE);
    expect([model.detector, model.ranker, model.secondPass].every(Boolean)).toBe(true);
    const folder = join(scratch(), 'copy');
    await saveModel(model, folder);
    expect((await loadModel(folder)).card).toEqual(model.card);
  });
});

describe('a bad model', () => {
  it.each([
    [
      'truncated',
      (folder) => truncateSync(join(folder, 'ranker.onnx'), 100),
      /ranker\.onnx.*cut short/,
    ],
    ['without a file', (folder) => rmSync(join(folder, 'detector.bin')), /detector\.bin.*missing/],
    ['without a card', (folder) => rmSync(join(folder, 'card.json')), /no model here/],
    [
      'with half a card',
      (folder) => truncateSync(join(folder, 'card.json'), 50),
      /card\.json.*not valid JSON/,
    ],
    ['from a newer format', withCard((card) => (card.format = 2)), /format 2.*upgrade/],
    ['with an unknown feature', withCard((card) => card.features.pair.push('x')), /"x".*upgrade/],
    ['without thresholds', withCard((card) => delete card.thresholds), /thresholds/],
  ])('%s is refused with its cause', (_, change, cause) => {
    const { status, stdout, stderr } = coref([
      'predict',
      samplePath('es', 'test'),
      '--model',
      changed(change),
    ]);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(/\n\s+at /);
  });

  it.each(['test', 'story'])('of another language than the sample %s is refused', (part) => {
    const { status, stderr } = coref(['predict', samplePath('de', part), '--model', FIXTURE]);
    expect(status).toBe(1);
    expect(stderr).toContain('the model is for Spanish, but the input is in German');
  });
});
