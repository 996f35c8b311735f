import type { Language } from '../../languages/contract.js';
import { CorefError } from '../base/errors.js';
import { readAll, type Format } from '../formats/read.js';
import { Lexicon } from '../lexicon/lexicon.js';
import { saveModel, type Model } from '../model/store.js';
import type { Progress, TrainingData } from '../train/train.js';
import { note, print, warn } from './terminal.js';

export const TRAINING_OPTIONS = {
  data: {
    type: 'string',
    requiresArg: true,
    describe: 'A folder with L.train.txt[.gz] and L.devel.txt',
    defaultDescription: 'COREF_DATA, or ./data',
  },
  lexicon: {
    type: 'string',
    requiresArg: true,
    describe: 'A folder of word vectors and wordnets, for an open setting',
    defaultDescription: 'the bundled tables',
  },
  seed: {
    type: 'number',
    requiresArg: true,
    default: 1,
    describe: 'The same seed gives the same model',
  },
} as const;

export const SAMPLES_NOTICE =
  'No corpus found, so this trains on the bundled sample. It is only a demonstration. For real data run "coref data fetch", or give --data DIR.';

export function checkSeed(seed: number): void {
  if (!Number.isSafeInteger(seed))
    throw new CorefError('BAD_OPTION', '--seed must be a whole number');
}

interface Files {
  train: string;
  devel?: string;
  lexicon?: string;
  from?: Format;
}

export async function readTrainingData(language: Language, files: Files): Promise<TrainingData> {
  const read = async (file: string) => {
    const documents = await readAll(file, { from: files.from, onWarning: warn });
    if (!documents.some(({ sentences, text }) => sentences.length > 0 || text?.trim()))
      throw new CorefError('BAD_INPUT', 'the file has no documents', { file });
    return documents;
  };
  const data: TrainingData = { language, train: await read(files.train) };
  if (files.devel) data.devel = await read(files.devel);
  else note(`${language.name}: no devel file, so one training document in eight is held out.`);
  if (files.lexicon) {
    const { buildLexicon } = await import('../lexicon/build.js');
    data.lexicon = new Lexicon(await buildLexicon(files.lexicon, language));
  }
  return data;
}

export function showProgress({ stage, epoch, epochs, loss, devel }: Progress): void {
  const measure = stage === 'detector' ? 'mention F1' : 'CoNLL F1';
  note(
    `${stage}: epoch ${epoch}/${epochs}, loss ${loss.toFixed(2)}, devel ${measure} ${devel.toFixed(2)}`,
  );
}

export async function saveAndReport(model: Model, folder: string): Promise<void> {
  await saveModel(model, folder);
  const { conll, mentions, candidateRecall } = model.card.devel;
  const recall =
    candidateRecall === undefined ? '' : `, candidates' recall ${candidateRecall.toFixed(2)}`;
  await print(
    `${folder}: devel CoNLL F1 ${conll.toFixed(2)}, mention F1 ${mentions.toFixed(2)}${recall} (conll scorer)\n`,
  );
}
