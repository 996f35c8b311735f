import { stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { LANGUAGES } from '../../languages/index.js';
import { CorefError } from '../base/errors.js';
import { BUNDLED_MODELS } from '../base/paths.js';
import { corpusFile } from '../train/corpus.js';
import { hashContents } from './fingerprint.js';
import type { CorpusFiles } from './job.js';

/** One language's files in the data folder. */
export interface Corpus {
  files: CorpusFiles;
  test?: string;
  /** Of the contents, so that moving or touching a file changes nothing. */
  hashes: { training: unknown; test?: string; bundledLexicon: string };
  /** About the size of the training text. */
  size: number;
}

const GZIP_RATIO = 7;

/** Every language that has a training file, whether or not its cells were asked for. */
export async function findCorpora(data: string): Promise<Map<string, Corpus>> {
  const corpora = new Map<string, Corpus>();
  // An unreadable file is left for its own jobs to report.
  const hash = (file?: string) => (file ? hashContents(file).catch(() => 'unreadable') : undefined);
  for (const { code } of LANGUAGES) {
    const [train, devel, test] = (['train', 'devel', 'test'] as const).map((part) =>
      corpusFile(resolve(data), code, part),
    );
    if (!train) continue;
    corpora.set(code, {
      files: { language: code, train, devel },
      test,
      hashes: {
        training: [code, await hash(train), await hash(devel)],
        test: await hash(test),
        bundledLexicon: (await hash(join(BUNDLED_MODELS, code, 'lexicon.bin'))) ?? '',
      },
      size: (await stat(train)).size * (train.endsWith('.gz') ? GZIP_RATIO : 1),
    });
  }
  if (corpora.size > 0) return corpora;
  throw new CorefError('FILE', 'the folder has no training files, such as de.train.txt', {
    file: data,
  });
}
