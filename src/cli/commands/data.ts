import type { Argv, CommandModule } from 'yargs';
import { CorefError } from '../../base/errors.js';
import type { PublicCorpus } from '../../corpora/catalogue.js';
import type { FetchOptions } from '../../corpora/fetch.js';
import { note, print, warn } from '../terminal.js';

const builder = (yargs: Argv) =>
  yargs
    .positional('action', { choices: ['list', 'fetch'] as const, demandOption: true })
    .options({
      lang: {
        type: 'string',
        array: true,
        requiresArg: true,
        describe: 'Only these languages',
        defaultDescription: 'all',
      },
      data: {
        type: 'string',
        requiresArg: true,
        describe: 'The folder for the corpora',
        defaultDescription: '$COREF_DATA, else ./data',
      },
      mirror: {
        type: 'string',
        requiresArg: true,
        describe: 'A host that serves REPOSITORY/COMMIT/PATH',
        defaultDescription: 'GitHub',
      },
    })
    .example('$0 data fetch --lang de', '');

async function chosenCorpora(names: string[] = []): Promise<PublicCorpus[]> {
  const { publicCorpora } = await import('../../corpora/catalogue.js');
  const { findLanguage } = await import('../../../languages/index.js');
  const codes = names.flatMap((name) => name.split(',')).map((name) => findLanguage(name).code);
  const corpora = publicCorpora();
  const missing = codes.find((code) => !corpora.some(({ language }) => language === code));
  if (missing) throw new CorefError('BAD_OPTION', `no public corpus is listed for ${missing}`);
  return corpora.filter(({ language }) => codes.length === 0 || codes.includes(language));
}

async function description(corpus: PublicCorpus, extra: string[] = []): Promise<string> {
  const { creditOf } = await import('../../corpora/catalogue.js');
  const lines = [
    ...creditOf(corpus).trimEnd().split('\n'),
    ...corpus.cautions.map((c) => `Warning: ${c}`),
    ...extra,
  ];
  return `${corpus.language}  ${lines.join('\n    ')}\n`;
}

async function list(corpora: PublicCorpus[], folder: string): Promise<void> {
  const { isFetched } = await import('../../corpora/fetch.js');
  for (const corpus of corpora) {
    const state = isFetched(folder, corpus) ? `Fetched into ${folder}` : 'Not fetched';
    await print(`${await description(corpus, [state])}\n`);
  }
}

/** Reports each quarter of a stage. */
function progressOf({ language }: PublicCorpus): FetchOptions['onProgress'] {
  return (stage, done, total) => {
    if (Math.floor((4 * done) / total) === Math.floor((4 * (done - 1)) / total)) return;
    const what = stage === 'download' ? 'files downloaded' : 'documents annotated';
    note(`${language}: ${done} of ${total} ${what}`);
  };
}

/** One corpus that fails does not stop the others. */
async function fetchAll(corpora: PublicCorpus[], folder: string, mirror?: string): Promise<void> {
  if (mirror !== undefined && !(URL.canParse(mirror) && /^https?:\/\//i.test(mirror))) {
    throw new CorefError('BAD_OPTION', '--mirror must be an http:// or https:// address');
  }
  const { fetchCorpus } = await import('../../corpora/fetch.js');
  for (const corpus of corpora) note(await description(corpus));
  const failed: string[] = [];
  for (const corpus of corpora) {
    try {
      const files = await fetchCorpus(corpus, {
        folder,
        mirror,
        onWarning: warn,
        onProgress: progressOf(corpus),
      });
      for (const { path, documents, tokens, mentions } of files) {
        await print(`${path}: ${documents} documents, ${tokens} tokens, ${mentions} mentions\n`);
      }
    } catch (error) {
      if (!(error instanceof CorefError) || corpora.length === 1) throw error;
      note(`error: ${error.message}`);
      failed.push(corpus.language);
    }
  }
  if (failed.length > 0) throw new CorefError('DOWNLOAD', `could not fetch ${failed.join(', ')}`);
}

type Options = Awaited<ReturnType<typeof builder>['argv']>;

export const command: CommandModule<object, Options> = {
  command: 'data <action>',
  describe: 'List or fetch the public corpora',
  builder,
  async handler({ action, lang, data, mirror }) {
    const folder = data ?? (process.env.COREF_DATA || 'data');
    const corpora = await chosenCorpora(lang);
    await (action === 'list' ? list(corpora, folder) : fetchAll(corpora, folder, mirror));
  },
};
