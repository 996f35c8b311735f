import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../../languages/contract.js';
import { saveAnnotator } from '../../src/annotate/model.js';
import { trainAnnotator } from '../../src/annotate/training/train.js';
import { foldOf, RECIPES, trainingData } from './recipes.js';

/** The folder of an annotator that has not seen one half of the benchmark, trained if it is not there. */
export async function foldAnnotator(
  dir: string,
  out: string,
  language: Language,
  fold: number,
): Promise<string> {
  const { code } = language;
  const folder = join(out, 'folds', `${code}-${fold}`);
  if (existsSync(folder)) return folder;
  const treebanks = await trainingData(dir, code, (id) => foldOf(id) === fold);
  const model = await trainAnnotator(language, treebanks, {
    epochs: RECIPES[code].foldEpochs ?? RECIPES[code].epochs,
    seed: 1,
    command: `node dist/scripts/annotator/text-data.js DIR OUT ${code}`,
    onEpoch: (epoch, loss) =>
      console.error(`${code} fold ${fold}: epoch ${epoch}, loss ${loss.toFixed(3)}`),
  });
  await saveAnnotator(folder, model);
  return folder;
}
