import type { Argv, CommandModule } from 'yargs';
import type { Language } from '../../../languages/contract.js';
import { findLanguage } from '../../../languages/index.js';
import { languageOf } from '../../adapt/document-language.js';
import { Annotator } from '../../annotate/annotator.js';
import { readAnnotatorCard } from '../../annotate/model.js';
import { writeStreamAtomic } from '../../base/atomic.js';
import { CorefError } from '../../base/errors.js';
import { expandInputs, readDocuments, type SourceDocument } from '../../formats/read.js';
import { namedAfterFile } from '../../formats/unnamed.js';
import { formatAnnotated } from '../../formats/write.js';
import { inputFiles, withInputFiles } from '../input-files.js';
import { DETECTED_LANGUAGE_OPTION, OUTPUT_OPTION } from '../options.js';
import { print, warn } from '../terminal.js';

const DESCRIPTION = 'Add tokens, lemmas, tags, trees and names to text or to a column file';
/** Short documents are annotated together, up to about this much input. */
const BATCH_CHARACTERS = 50_000;

function builder(yargs: Argv) {
  return withInputFiles(yargs, 'annotate', DESCRIPTION)
    .options({
      lang: DETECTED_LANGUAGE_OPTION,
      annotator: {
        type: 'string',
        requiresArg: true,
        describe: 'A folder from train-annotator',
        defaultDescription: 'bundled',
      },
      output: OUTPUT_OPTION,
    })
    .example('$0 annotate story.txt', 'Write CoNLL-U')
    .example('$0 annotate words.txt --lang de -o full.txt', 'Fill the predicted columns');
}

type Options = Awaited<ReturnType<typeof builder>['argv']>;

interface Batch {
  language: Language;
  documents: SourceDocument[];
}

async function* batchesOf(
  path: string,
  { from }: Options,
  named?: Language,
): AsyncGenerator<Batch> {
  let batch: Batch | undefined;
  let size = 0;
  for await (const document of readDocuments(path, { from, onWarning: warn })) {
    // A column file is in one language; a collection of texts need not be.
    const ofFile = document.sentences.length > 0 ? batch?.language : undefined;
    const language = named ?? ofFile ?? languageOf(document);
    if (batch?.language !== language || size > BATCH_CHARACTERS) {
      if (batch) yield batch;
      [batch, size] = [{ language, documents: [] }, 0];
    }
    batch.documents.push(document);
    size += document.source.text.length;
  }
  if (batch) yield batch;
}

async function* annotated(paths: string[], options: Options): AsyncGenerator<string> {
  const folder = options.annotator;
  const code = options.lang ?? (folder && (await readAnnotatorCard(folder)).language);
  const named = code === undefined ? undefined : findLanguage(code);
  const annotators = new Map<Language, Annotator>();
  let writesColumns: boolean | undefined;
  try {
    for (const path of paths) {
      for await (const { language, documents } of batchesOf(path, options, named)) {
        const isColumns = documents[0].format === 'semeval';
        if (isColumns !== (writesColumns ??= isColumns)) {
          const reason =
            'SemEval columns and CoNLL-U cannot share one output; annotate this file apart';
          throw new CorefError('BAD_INPUT', reason, { file: documents[0].file });
        }
        const annotator = annotators.get(language) ?? (await Annotator.load(language, folder));
        annotators.set(language, annotator);
        for (const document of await annotator.annotate(documents)) {
          yield formatAnnotated(paths.length > 1 ? namedAfterFile(document) : document, {
            onWarning: warn,
          });
        }
      }
    }
  } finally {
    for (const annotator of annotators.values()) await annotator.dispose();
  }
}

export const command: CommandModule<object, Options> = {
  command: 'annotate',
  describe: DESCRIPTION,
  builder,
  async handler(options) {
    const pieces = annotated(await expandInputs(inputFiles(options)), options);
    if (options.output && options.output !== '-') await writeStreamAtomic(options.output, pieces);
    else for await (const piece of pieces) await print(piece);
  },
};
