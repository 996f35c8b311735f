import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileError, writeFileAtomic } from '../base/atomic.js';
import { loadModel, saveModel, type Model } from '../model/store.js';
import type { Job } from './job.js';
import { readResult, RESULT_FILE, type Result } from './result.js';

const RESPONSE_FILE = 'response.txt';

export const modelFolderOf = ({ folder }: Job): string => join(folder, 'model');

export interface Products {
  result: Result;
  model?: Model;
  response?: string;
}

/** The result file vouches for the rest, so the old one goes first and the new one comes last. */
export async function storeProducts(
  job: Job,
  { result, model, response }: Products,
): Promise<void> {
  const resultFile = join(job.folder, RESULT_FILE);
  await rm(resultFile, { force: true }).catch((error: unknown) => {
    throw fileError(error, resultFile, 'write');
  });
  if (model) await saveModel(model, modelFolderOf(job));
  if (response !== undefined) await writeFileAtomic(join(job.folder, RESPONSE_FILE), response);
  await writeFileAtomic(resultFile, `${JSON.stringify(result, null, 2)}\n`);
}

/** The job's result, if it is of this very work and the files that go with it are still there. */
export async function storedResult(job: Job): Promise<Result | undefined> {
  const result = await readResult(job.folder);
  if (result?.fingerprint !== job.fingerprint) return undefined;
  if (job.kind !== 'base' && !existsSync(join(job.folder, RESPONSE_FILE))) return undefined;
  if (job.kind === 'portability') return result;
  return loadModel(modelFolderOf(job)).then(
    () => result,
    () => undefined,
  );
}
