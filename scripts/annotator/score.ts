// Scores bundled annotators on their test data, into their cards: node dist/scripts/annotator/score.js DIR LANG...
import { findLanguage } from '../../languages/index.js';
import { Annotator } from '../../src/annotate/annotator.js';
import { bundledAnnotatorFolder, readAnnotator, saveAnnotator } from '../../src/annotate/model.js';
import { evaluate } from '../../src/annotate/training/evaluate.js';
import { RECIPES } from './recipes.js';

const [dir, ...codes] = process.argv.slice(2);
if (codes.length === 0) throw new Error('usage: score.js DIR LANG...');

for (const language of codes.map(findLanguage)) {
  const folder = bundledAnnotatorFolder(language.code);
  const model = await readAnnotator(folder, language.code);
  const annotator = await Annotator.open(language, model);
  for (const [name, sentences] of Object.entries(await RECIPES[language.code].tests(dir))) {
    model.card.scores[name] = await evaluate(annotator, sentences);
    console.log(name, JSON.stringify(model.card.scores[name]));
  }
  await annotator.dispose();
  await saveAnnotator(folder, model);
}
