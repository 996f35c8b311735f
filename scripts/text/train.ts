// Trains the bundled models for text: node dist/scripts/text/train.js DIR LANG...
// DIR is what annotator/text-data.js wrote. Their common base is kept there, and reused.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLED_MODELS } from '../../src/base/paths.js';
import { modelFolder } from '../../src/model/locations.js';
import { loadModel, saveModel } from '../../src/model/store.js';
import type { Recipe } from '../../src/train/recipe.js';
import { pretrainModel, trainModel } from '../../src/train/train.js';
import { logProgress, readPart, scoreOn, textCorpus, UNRESTRICTED } from './corpora.js';

interface Plan {
  /** Other languages to train on alongside, each with one document in so many. */
  companions?: Record<string, number>;
  textConvention?: string;
  /** Text is resolved where people wait for it, so only the smallest corpus gets an ensemble. */
  members?: number;
  detectorEpochs?: number;
  rankerEpochs?: number;
}

const PLANS: Record<string, Plan> = {
  // The base has already seen most of what these can teach.
  es: { detectorEpochs: 3, rankerEpochs: 2 },
  // The Dutch corpus is old fiction, so news in other languages is kept in view.
  nl: { companions: { es: 8 } },
  // The Italian corpus marks few kinds of entity and no dropped subjects, so prose follows Spanish.
  it: { companions: { es: 6, ca: 1 }, textConvention: 'es', members: 2 },
};

const [dir, ...codes] = process.argv.slice(2);
if (!dir) throw new Error('usage: train.js DIR LANG...');
const command = (code: string) => `node dist/scripts/text/train.js DIR ${code}`.trim();

const baseFolder = join(dir, 'base');
if (!existsSync(baseFolder)) {
  const corpora = await Promise.all(UNRESTRICTED.map((code) => textCorpus(dir, code)));
  const options = { command: command(''), onProgress: logProgress('base') };
  await saveModel(await pretrainModel(corpora, options), baseFolder);
}

for (const code of codes) {
  const {
    companions = {},
    textConvention,
    members = 1,
    detectorEpochs,
    rankerEpochs,
  } = PLANS[code] ?? {};
  const corpus = await textCorpus(dir, code);
  const model = await trainModel({
    ...corpus,
    setting: 'open-regular',
    base: await loadModel(baseFolder),
    companions: await Promise.all(
      Object.entries(companions).map(([other, every]) => textCorpus(dir, other, every)),
    ),
    textConvention,
    adjust: ({ detector, ranker, ...rest }): Recipe => ({
      ...rest,
      detector: {
        ...detector,
        members,
        freshMembers: 0,
        epochs: detectorEpochs ?? detector.epochs,
      },
      ranker: { ...ranker, members, freshMembers: 0, epochs: rankerEpochs ?? ranker.epochs },
    }),
    command: command(code),
    onProgress: logProgress(code),
  });
  model.card.test = await scoreOn(model, corpus.language, await readPart(dir, code, 'test'));
  await saveModel(model, modelFolder(BUNDLED_MODELS, code, 'text'), { sharedLexicon: true });
  console.log(code, JSON.stringify({ devel: model.card.devel, test: model.card.test }));
}
