// Copies a batch's models into models/: node dist/scripts/bundle-models.js RESULTS
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '../languages/index.js';
import { BUNDLED_MODELS } from '../src/base/paths.js';
import { readResult } from '../src/batch/result.js';
import { SETTINGS } from '../src/document/setting.js';
import { BUNDLED_BASE, modelFolder } from '../src/model/locations.js';
import { loadModel, saveModel } from '../src/model/store.js';

const [results] = process.argv.slice(2);
if (!results) throw new Error('usage: bundle-models.js RESULTS');

const base = join(results, 'base', 'model');
if (existsSync(base)) await saveModel(await loadModel(base), BUNDLED_BASE);

for (const { code } of LANGUAGES) {
  for (const setting of SETTINGS) {
    const cell = join(results, code, setting, 'seed-1');
    const result = await readResult(cell);
    if (result?.kind !== 'cell') {
      console.error(`${code} ${setting}: not in the batch, so left as it is`);
      continue;
    }
    const model = await loadModel(join(cell, 'model'));
    const { conll, mentions } = result.test.conll.system;
    model.card.test = { conll, mentions: mentions.f1 };
    const folder = modelFolder(BUNDLED_MODELS, code, setting);
    await saveModel(model, folder, { sharedLexicon: true });
    // Fails if the batch used another lexicon than the bundled one.
    await loadModel(folder);
  }
}
