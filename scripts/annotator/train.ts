// Trains bundled annotators: node dist/scripts/annotator/train.js DIR LANG...
import { findLanguage } from '../../languages/index.js';
import { bundledAnnotatorFolder, saveAnnotator } from '../../src/annotate/model.js';
import { trainAnnotator } from '../../src/annotate/training/train.js';
import { RECIPES, trainingData } from './recipes.js';

const [dir, ...codes] = process.argv.slice(2);
if (codes.length === 0) throw new Error('usage: train.js DIR LANG...');

for (const language of codes.map(findLanguage)) {
  const { code } = language;
  const model = await trainAnnotator(language, await trainingData(dir, code), {
    epochs: RECIPES[code].epochs,
    seed: 1,
    command: `node dist/scripts/annotator/train.js DIR ${code}`,
    onEpoch: (epoch, loss) => console.error(`${code}: epoch ${epoch}, loss ${loss.toFixed(3)}`),
  });
  await saveAnnotator(bundledAnnotatorFolder(code), model);
}
