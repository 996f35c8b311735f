import { join } from 'node:path';
import type { Language } from '../../languages/contract.js';
import { findLanguage } from '../../languages/index.js';
import { bundledAnnotatorFolder, readAnnotatorCard } from '../../src/annotate/model.js';
import type { Document } from '../../src/document/document.js';
import { readAll } from '../../src/formats/read.js';
import type { Model } from '../../src/model/store.js';
import { predict } from '../../src/batch/evaluate.js';
import { scoreDocuments } from '../../src/score/score.js';
import { annotatorCredits } from '../../src/train/annotation.js';
import type { Progress, TrainingData } from '../../src/train/train.js';

/** The languages whose corpora and annotators have no non-commercial source. */
export const UNRESTRICTED = ['ca', 'es', 'nl'];

export const readPart = (dir: string, code: string, part: string): Promise<Document[]> =>
  readAll(join(dir, `${code}.${part}.txt`));

/** What annotator/text-data.js wrote for one language, keeping one training document in `every`. */
export async function textCorpus(dir: string, code: string, every = 1): Promise<TrainingData> {
  return {
    language: findLanguage(code),
    train: (await readPart(dir, code, 'train')).filter((_, i) => i % every === 0),
    devel: await readPart(dir, code, 'devel'),
    annotatedWith: annotatorCredits(await readAnnotatorCard(bundledAnnotatorFolder(code))),
  };
}

export async function scoreOn(model: Model, language: Language, key: Document[]) {
  const { conll, mentions } = scoreDocuments(key, await predict(model, language, key, () => {}));
  return { conll, mentions: mentions.f1 };
}

export const logProgress =
  (name: string) =>
  ({ stage, epoch, devel }: Progress): void =>
    console.error(`${name} ${stage}: epoch ${epoch}, devel ${devel.toFixed(2)}`);
