import type { Argv, CommandModule } from 'yargs';
import { findLanguage, LANGUAGES } from '../../../languages/index.js';
import { CorefError } from '../../base/errors.js';
import { checkOutFolder } from '../../model/locations.js';
import { trainingCommand } from '../../train/command.js';
import { corpusFile, findDataFolder } from '../../train/corpus.js';
import { pretrainModel, type TrainingData } from '../../train/train.js';
import { note, warn } from '../terminal.js';
import {
  checkSeed,
  readTrainingData,
  SAMPLES_NOTICE,
  saveAndReport,
  showProgress,
  TRAINING_OPTIONS,
} from '../training.js';

function builder(yargs: Argv) {
  return yargs.options({
    lang: {
      type: 'string',
      array: true,
      describe: 'The languages to train on',
      defaultDescription: 'all in the folder',
    },
    ...TRAINING_OPTIONS,
    out: {
      type: 'string',
      demandOption: true,
      requiresArg: true,
      describe: 'The folder to write, for "train --base"',
    },
  });
}

type Arguments = Awaited<ReturnType<typeof builder>['argv']>;

async function handler({ lang, data, lexicon, seed, out }: Arguments): Promise<void> {
  checkSeed(seed);
  checkOutFolder(out);
  const languages = lang?.flatMap((names) => names.split(',')).map(findLanguage) ?? LANGUAGES;
  const { folder, samples } = findDataFolder(
    data,
    languages.map(({ code }) => code),
  );
  const corpora: TrainingData[] = [];
  for (const language of languages) {
    const [train, devel] = [
      corpusFile(folder, language.code, 'train'),
      corpusFile(folder, language.code, 'devel'),
    ];
    if (train) corpora.push(await readTrainingData(language, { train, devel, lexicon }));
    else if (lang)
      throw new CorefError('FILE', `the folder has no ${language.code}.train.txt`, {
        file: folder,
      });
  }
  if (corpora.length === 0)
    throw new CorefError('FILE', 'the folder has no training files, such as de.train.txt', {
      file: folder,
    });
  const codes = corpora.map(({ language }) => language.code);
  note(samples ? SAMPLES_NOTICE : `Training on ${codes.join(', ')} from ${folder}`);
  const command = trainingCommand('pretrain', { lang: codes, data: folder, lexicon, seed });
  await saveAndReport(
    await pretrainModel(corpora, {
      seed,
      command,
      demonstration: samples,
      onProgress: showProgress,
      onWarning: warn,
    }),
    out,
  );
}

export const command: CommandModule<object, Arguments> = {
  command: 'pretrain',
  describe: 'Train multilingual weights for open models to start from',
  builder,
  handler,
};
