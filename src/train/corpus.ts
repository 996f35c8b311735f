import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CorefError } from '../base/errors.js';
import { BUNDLED_SAMPLES } from '../base/paths.js';
import type { Document } from '../document/document.js';

export type Part = 'train' | 'devel' | 'test';

const ENDINGS = ['txt', 'txt.gz', 'conllu', 'conllu.gz', 'conll', 'conll.gz', 'jsonl', 'jsonl.gz'];
const HELD_OUT_EVERY = 8;

/** `L.train.txt` and the like, gzipped or not, if the folder has it. */
export function corpusFile(folder: string, code: string, part: Part): string | undefined {
  return ENDINGS.map((ending) => join(folder, `${code}.${part}.${ending}`)).find(existsSync);
}

export interface DataFolder {
  folder: string;
  /** No corpus was found, so these are the bundled samples. */
  samples: boolean;
}

/** The folder named, else `COREF_DATA`, else `./data` if it has one of the languages, else the samples. */
export function findDataFolder(named: string | undefined, codes: readonly string[]): DataFolder {
  const folder = named ?? (process.env.COREF_DATA || undefined);
  if (folder !== undefined) {
    if (!existsSync(folder)) throw new CorefError('FILE', 'no such data folder', { file: folder });
    return { folder, samples: false };
  }
  const found = codes.some((code) => corpusFile('data', code, 'train'));
  return found ? { folder: 'data', samples: false } : { folder: BUNDLED_SAMPLES, samples: true };
}

/** Every eighth document, counting back from the last, becomes devel. A single one serves as both. */
export function holdOut<Item extends Document>(
  documents: readonly Item[],
): { train: Item[]; devel: Item[] } {
  const isHeld = (_: Item, i: number) => (documents.length - 1 - i) % HELD_OUT_EVERY === 0;
  const train = documents.filter((document, i) => documents.length === 1 || !isHeld(document, i));
  return { train, devel: documents.filter(isHeld) };
}
