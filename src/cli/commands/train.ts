import type { Argv, CommandModule } from 'yargs';
import { findLanguage } from '../../../languages/index.js';
import { CorefError } from '../../base/errors.js';
import { ABLATIONS, isOpen, SETTINGS } from '../../document/setting.js';
import { FORMATS } from '../../formats/read.js';
import { checkOutFolder, LOCAL_MODELS, modelFolder } from '../../model/locations.js';
import { loadModel } from '../../model/store.js';
import { corpusFile, findDataFolder } from '../../train/corpus.js';
import { trainingCommand } from '../../train/command.js';
import { trainModel } from '../../train/train.js';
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
      demandOption: true,
      requiresArg: true,
      describe: 'The language, such as de or German',
    },
    setting: { choices: SETTINGS, demandOption: true, describe: 'What the model may read' },
    ...TRAINING_OPTIONS,
    train: {
      type: 'string',
      requiresArg: true,
      conflicts: 'data',
      describe: 'The training file, in place of --data',
    },
    devel: {
      type: 'string',
      requiresArg: true,
      implies: 'train',
      describe: 'The devel file',
      defaultDescription: 'held out',
    },
    from: { choices: FORMATS, describe: 'The format of the files', defaultDescription: 'detected' },
    out: {
      type: 'string',
      requiresArg: true,
      describe: 'The folder to write',
      defaultDescription: `./${LOCAL_MODELS}/L/SETTING`,
    },
    base: {
      type: 'string',
      requiresArg: true,
      describe: 'Weights from "coref pretrain" for an open setting to start from, or "none"',
      defaultDescription: 'the bundled ones',
    },
    annotator: {
      type: 'string',
      requiresArg: true,
      describe: 'A folder from "coref train-annotator", for files with only words',
      defaultDescription: 'the bundled one',
    },
    without: { choices: ABLATIONS, array: true, describe: 'Layers to hide' },
  });
}

type Arguments = Awaited<ReturnType<typeof builder>['argv']>;

function findFiles({ train, devel, data }: Arguments, code: string) {
  if (train !== undefined) return { train, devel, samples: false };
  const { folder, samples } = findDataFolder(data, [code]);
  const found = corpusFile(folder, code, 'train');
  if (!found)
    throw new CorefError('FILE', `the folder has no ${code}.train.txt or ${code}.train.txt.gz`, {
      file: folder,
    });
  return { train: found, devel: corpusFile(folder, code, 'devel'), samples };
}

async function handler(args: Arguments): Promise<void> {
  const { setting, seed, lexicon, from, without = [] } = args;
  const language = findLanguage(args.lang);
  checkSeed(seed);
  if (!isOpen(setting) && (lexicon ?? args.base)) {
    throw new CorefError(
      'BAD_OPTION',
      `--lexicon and --base are outside resources, which ${setting} may not use`,
    );
  }
  const { samples, ...files } = findFiles(args, language.code);
  // A demonstration or an ablation must not replace the model that `predict` would choose.
  const suffixes = [
    ...without.map((layer) => `without-${layer}`),
    ...(samples ? ['demonstration'] : []),
  ];
  const out =
    args.out ?? [modelFolder(LOCAL_MODELS, language.code, setting), ...suffixes].join('-');
  checkOutFolder(out);
  note(samples ? SAMPLES_NOTICE : `Training ${language.code} ${setting} on ${files.train}`);
  const model = await trainModel({
    ...(await readTrainingData(language, { ...files, lexicon, from })),
    setting,
    without,
    seed,
    base:
      args.base === undefined ? undefined : args.base !== 'none' && (await loadModel(args.base)),
    annotator: args.annotator,
    demonstration: samples,
    command: trainingCommand('train', {
      lang: language.code,
      setting,
      ...(samples ? {} : files),
      lexicon,
      base: args.base,
      annotator: args.annotator,
      without,
      seed,
    }),
    onProgress: showProgress,
    onWarning: warn,
  });
  await saveAndReport(model, out);
}

export const command: CommandModule<object, Arguments> = {
  command: 'train',
  describe: 'Train the model of one language and setting',
  builder,
  handler,
};
