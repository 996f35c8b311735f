import { access, constants, mkdir } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Argv, CommandModule } from 'yargs';
import { findLanguage } from '../../../languages/index.js';
import { Annotator } from '../../annotate/annotator.js';
import { checkAnnotatorTarget, saveAnnotator } from '../../annotate/model.js';
import { evaluate } from '../../annotate/training/evaluate.js';
import { trainAnnotator, type Treebank } from '../../annotate/training/train.js';
import { parseTreebank } from '../../annotate/training/treebank.js';
import { fileError } from '../../base/atomic.js';
import { CorefError } from '../../base/errors.js';
import { nameOf, readText } from '../../formats/decode.js';
import { expandInputs } from '../../formats/read.js';
import { checkOutFolder } from '../../model/locations.js';
import { quoted } from '../../train/command.js';
import { note, print, warn } from '../terminal.js';

const DESCRIPTION = 'Train an annotator on CoNLL-U treebanks';

function builder(yargs: Argv) {
  return yargs
    .positional('files', {
      type: 'string',
      array: true,
      demandOption: true,
      describe: 'CoNLL-U files or folders',
    })
    .options({
      lang: { type: 'string', demandOption: true, requiresArg: true, describe: 'The language' },
      output: {
        alias: ['o', 'out'],
        type: 'string',
        demandOption: true,
        requiresArg: true,
        describe: 'The folder to write',
      },
      devel: {
        type: 'string',
        requiresArg: true,
        describe: 'A CoNLL-U file to score the result on',
      },
      epochs: { type: 'number', default: 12, requiresArg: true, describe: 'Passes over the data' },
      seed: { type: 'number', default: 1, requiresArg: true, describe: 'The random seed' },
      licence: {
        type: 'string',
        default: 'not stated',
        requiresArg: true,
        describe: "The data's licence, for the card",
      },
      'split-contractions': {
        type: 'boolean',
        describe: "Keep the words of a multiword token apart if they spell it (do + n't)",
      },
    })
    .example('$0 train-annotator train.conllu --lang it -o my-annotator --devel dev.conllu', '');
}

type Options = ReturnType<typeof builder> extends Argv<infer Parsed> ? Parsed : never;

async function readTreebank(
  path: string,
  { licence, 'split-contractions': splitContractions }: Options,
): Promise<Treebank> {
  const file = nameOf(path);
  let text = '';
  for await (const piece of readText(path, warn)) text += piece;
  const sentences = parseTreebank(text.replace(/^\ufeff/, ''), { file, splitContractions });
  if (sentences.length === 0)
    throw new CorefError('BAD_INPUT', 'the file has no sentences', { file });
  return { source: basename(file), licence, sentences };
}

export const command: CommandModule<object, Options> = {
  command: 'train-annotator <files..>',
  describe: DESCRIPTION,
  builder,
  async handler(options) {
    const { epochs, seed, output } = options;
    if (!Number.isInteger(epochs) || epochs < 1) {
      throw new CorefError('BAD_OPTION', '--epochs must be a whole number, 1 or more');
    }
    if (!Number.isInteger(seed))
      throw new CorefError('BAD_OPTION', '--seed must be a whole number');
    const language = findLanguage(options.lang);
    const treebanks: Treebank[] = [];
    for (const path of await expandInputs(options.files))
      treebanks.push(await readTreebank(path, options));
    const devel =
      options.devel === undefined ? undefined : await readTreebank(options.devel, options);

    // Better to learn now than after training that the folder cannot be used.
    checkOutFolder(output);
    await checkAnnotatorTarget(output);
    try {
      await mkdir(output, { recursive: true });
      await access(output, constants.W_OK);
    } catch (error) {
      throw fileError(error, output, 'write');
    }
    const model = await trainAnnotator(language, treebanks, {
      epochs,
      seed,
      command: ['coref', ...process.argv.slice(2)].map(quoted).join(' '),
      onEpoch: (epoch, loss) => note(`epoch ${epoch} of ${epochs}: loss ${loss.toFixed(3)}`),
    });
    if (devel) {
      const annotator = await Annotator.open(language, model);
      model.card.scores[devel.source] = await evaluate(annotator, devel.sentences);
      await annotator.dispose();
    }
    await saveAnnotator(output, model);
    note(`wrote ${output}`);
    for (const [name, score] of Object.entries(devel ? model.card.scores[devel.source] : {})) {
      await print(`${name.padEnd(10)}${score.toFixed(1).padStart(5)}\n`);
    }
  },
};
