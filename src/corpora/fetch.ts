import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findLanguage } from '../../languages/index.js';
import { Annotator } from '../annotate/annotator.js';
import { writeFileAtomic } from '../base/atomic.js';
import { CorefError } from '../base/errors.js';
import { tokensOf, type Document } from '../document/document.js';
import { parseChunk, readChunks } from '../formats/read.js';
import { formatDocument } from '../formats/write.js';
import { creditOf, type PublicCorpus } from './catalogue.js';
import { finishCleaning, selectFrom } from './clean.js';
import { download, type DownloadOptions } from './download.js';

const DEFAULT_HOST = 'https://raw.githubusercontent.com';
const PARALLEL_DOWNLOADS = 4;

/** In the order of writing. A folder counts as having a corpus once it has the train file. */
const PARTS = ['test', 'devel', 'train'] as const;
type Part = (typeof PARTS)[number];

export interface FetchOptions extends DownloadOptions {
  folder: string;
  /** Serves `REPOSITORY/COMMIT/PATH`. */
  mirror?: string;
  onProgress?: (stage: 'download' | 'annotate', done: number, total: number) => void;
}

export interface FetchedFile {
  path: string;
  documents: number;
  tokens: number;
  mentions: number;
}

const partPath = (folder: string, { language }: PublicCorpus, part: Part): string =>
  join(folder, `${language}.${part}.txt`);

/** Holds the credit, and shows that the files beside it are ours to replace. */
const creditPath = (folder: string, { language }: PublicCorpus): string =>
  join(folder, `${language}.licence`);

export const isFetched = (folder: string, corpus: PublicCorpus): boolean =>
  existsSync(creditPath(folder, corpus)) &&
  PARTS.every((part) => existsSync(partPath(folder, corpus, part)));

const downloadPath = (folder: string, { language }: PublicCorpus, file: string): string =>
  join(folder, 'downloads', language, file);

function refuseToReplaceOwnFiles(folder: string, corpus: PublicCorpus): void {
  if (existsSync(creditPath(folder, corpus))) return;
  const paths = PARTS.map((part) => partPath(folder, corpus, part));
  const file = paths.flatMap((path) => [path, `${path}.gz`]).find(existsSync);
  if (!file) return;
  throw new CorefError(
    'FILE',
    'this corpus was not fetched by coref; move it, or fetch into another folder',
    { file },
  );
}

async function downloadAll(corpus: PublicCorpus, options: FetchOptions): Promise<void> {
  const host = (options.mirror ?? DEFAULT_HOST).replace(/\/+$/, '');
  const waiting = Object.entries(corpus.files);
  const total = waiting.length;
  let done = 0;
  const work = async (): Promise<void> => {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const [file, hash] = next;
      const url = [host, corpus.repository, corpus.commit, file].join('/');
      await download(url, downloadPath(options.folder, corpus, file), hash, options).catch(
        (error: unknown) => {
          waiting.length = 0;
          throw error;
        },
      );
      options.onProgress?.('download', ++done, total);
    }
  };
  const results = await Promise.allSettled(Array.from({ length: PARALLEL_DOWNLOADS }, work));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}

async function readParts(corpus: PublicCorpus, folder: string): Promise<Record<Part, Document[]>> {
  const parts: Record<Part, Document[]> = { train: [], devel: [], test: [] };
  const wanted = new RegExp(corpus.cleaning.documentIds ?? '.*');
  for (const file of Object.keys(corpus.files)) {
    for await (const chunk of readChunks(downloadPath(folder, corpus, file), {
      from: corpus.format,
    })) {
      // The id comes first, because unwanted documents may have broken brackets.
      const id = parseChunk(chunk, { entities: false }).map((each) => wanted.exec(each.id)?.[0])[0];
      const document = id && selectFrom({ ...parseChunk(chunk)[0], id }, corpus.cleaning);
      if (!document) continue;
      const isIn = (part: 'devel' | 'test') =>
        corpus[part].includes(id) || corpus[part].includes(file);
      parts[isIn('test') ? 'test' : isIn('devel') ? 'devel' : 'train'].push(document);
    }
  }
  return parts;
}

/** Downloads a corpus, and writes it cleaned, split and annotated in the SemEval-2010 format. */
export async function fetchCorpus(
  corpus: PublicCorpus,
  options: FetchOptions,
): Promise<FetchedFile[]> {
  const { folder, onProgress } = options;
  refuseToReplaceOwnFiles(folder, corpus);
  await downloadAll(corpus, options);
  const parts = await readParts(corpus, folder);
  const total = Object.values(parts).flat().length;
  const language = findLanguage(corpus.language);
  const annotator = await Annotator.load(language);
  const files: (FetchedFile & { text: string })[] = [];
  try {
    let done = 0;
    for (const part of PARTS) {
      const file = {
        path: partPath(folder, corpus, part),
        documents: 0,
        tokens: 0,
        mentions: 0,
        text: '',
      };
      for (const selected of parts[part]) {
        const [annotated] = await annotator.annotate([selected]);
        const document = finishCleaning(annotated, corpus.cleaning, language);
        file.text += formatDocument(document, 'semeval');
        file.documents++;
        file.tokens += tokensOf(document).length;
        file.mentions += document.entities.flatMap(({ mentions }) => mentions).length;
        onProgress?.('annotate', ++done, total);
      }
      files.push(file);
    }
  } finally {
    await annotator.dispose();
  }
  await writeFileAtomic(creditPath(folder, corpus), creditOf(corpus));
  for (const { path, text } of files) await writeFileAtomic(path, text);
  return files
    .reverse()
    .map(({ path, documents, tokens, mentions }) => ({ path, documents, tokens, mentions }));
}
