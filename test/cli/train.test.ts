import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BUNDLED_MODELS } from '../../src/base/paths.js';
import { coref, scratch } from '../support/environment.js';
import { samplePath, sampleText, withRows } from '../support/samples.js';

const train = (setting, args, options?) =>
  coref(['train', '--lang', 'de', '--setting', setting, ...args], options);
const predictIn = (cwd) => coref(['predict', samplePath('de', 'test')], { cwd }).stderr;

function fileWith(text) {
  const file = join(scratch(), 'train.txt');
  writeFileSync(file, text);
  return file;
}

describe('coref train', () => {
  it('with no corpus trains a demonstration, which predict passes over', () => {
    const cwd = scratch();
    const { status, stdout, stderr } = train('closed-regular', [], { cwd });
    expect(status).toBe(0);
    expect(stderr).toMatch(/only a demonstration.*coref data fetch/);
    expect(stderr).toMatch(/ranker: epoch 1\/\d+, loss [\d.]+, devel CoNLL F1 [\d.]+/);
    expect(stdout).toMatch(/devel CoNLL F1 .*candidates' recall/);
    expect(predictIn(cwd)).toContain('the bundled German');
  });

  it('on a corpus from COREF_DATA writes the model that predict then chooses', () => {
    const [cwd, data] = [scratch(), scratch()];
    writeFileSync(join(data, 'de.train.txt'), sampleText('de', 'train'));
    expect(train('closed-regular', [], { cwd, env: { COREF_DATA: data } }).stderr).toContain(
      'held out',
    );
    expect(predictIn(cwd)).toContain(`model in ${join('coref-models', 'de', 'closed-regular')}`);
  });

  it('never writes among the bundled models', () => {
    const { status, stderr } = train('closed-gold', [
      '--out',
      join(BUNDLED_MODELS, 'de', 'closed-gold'),
    ]);
    expect(status).toBe(2);
    expect(stderr).toContain('never overwritten');
  });

  it('refuses an empty file, and writes nothing', () => {
    const cwd = scratch();
    const { status, stderr } = train('closed-gold', ['--train', fileWith('')], { cwd });
    expect(status).toBe(1);
    expect(stderr).toMatch(/train\.txt.*(no documents|empty)/);
    expect(existsSync(join(cwd, 'coref-models'))).toBe(false);
  });

  it('annotates a file of words in an open setting, and refuses it in a closed one', () => {
    const words = fileWith(withRows(sampleText('de', 'train'), (cells) => cells.fill('_', 2, -1)));
    expect(train('closed-regular', ['--train', words]).stderr).toContain('coref annotate');
    const out = join(scratch(), 'model');
    expect(train('open-regular', ['--train', words, '--out', out]).status).toBe(0);
    const [{ kind, credits }] = JSON.parse(coref(['models', '--dir', out, '--json']).stdout);
    expect(kind).toBe('text');
    expect(credits.map(({ use }) => use)).toContain('annotator');
  });
});
