import type { Argv, CommandModule } from 'yargs';
import { writeStreamAtomic } from '../../base/atomic.js';
import { expandInputs, FORMATS, readDocuments, type Format } from '../../formats/read.js';
import { namedAfterFile } from '../../formats/unnamed.js';
import { formatDocument } from '../../formats/write.js';
import { inputFiles, withInputFiles } from '../input-files.js';
import { OUTPUT_OPTION } from '../options.js';
import { print, warn } from '../terminal.js';

const DESCRIPTION = 'Write documents in another format';

function builder(yargs: Argv) {
  return withInputFiles(yargs, 'convert', DESCRIPTION)
    .options({
      to: {
        choices: FORMATS,
        demandOption: true,
        requiresArg: true,
        describe: 'The format to write',
      },
      output: OUTPUT_OPTION,
    })
    .example('$0 convert corpus/ --to conllu -o corpus.conllu', '');
}

async function* converted(paths: string[], to: Format, from?: Format): AsyncGenerator<string> {
  let count = 0;
  for (const path of paths) {
    for await (const read of readDocuments(path, { from, onWarning: warn })) {
      if (to === 'text' && count++ > 0) yield '\n';
      if (to === 'text' && count === 2) {
        warn({
          code: 'lost-boundaries',
          message: 'the text output runs the documents together; jsonl keeps them apart',
        });
      }
      yield formatDocument(paths.length > 1 ? namedAfterFile(read) : read, to, { onWarning: warn });
    }
  }
}

type Options = Awaited<ReturnType<typeof builder>['argv']>;

export const command: CommandModule<object, Options> = {
  command: 'convert',
  describe: DESCRIPTION,
  builder,
  async handler(options) {
    const pieces = converted(await expandInputs(inputFiles(options)), options.to, options.from);
    if (options.output && options.output !== '-') await writeStreamAtomic(options.output, pieces);
    else for await (const piece of pieces) await print(piece);
  },
};
