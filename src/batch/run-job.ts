import { dirname } from 'node:path';
import { findLanguage } from '../../languages/index.js';
import { CorefError, type Warning, type WarningHandler } from '../base/errors.js';
import type { Setting } from '../document/setting.js';
import { buildLexicon } from '../lexicon/build.js';
import { Lexicon } from '../lexicon/lexicon.js';
import { loadModel } from '../model/store.js';
import { scoreDocuments } from '../score/score.js';
import { trainingCommand } from '../train/command.js';
import { holdOut } from '../train/corpus.js';
import { pretrainModel, trainModel, type TrainingData } from '../train/train.js';
import { evaluate, predict, readLabelled } from './evaluate.js';
import { codeVersion } from './fingerprint.js';
import type { CorpusFiles, Job, JobOf } from './job.js';
import { RESULT_FORMAT, type Result } from './result.js';
import { storedResult, storeProducts, type Products } from './store.js';

const WARNINGS_PER_CODE = 3;

/** What every result starts from, and the handler that fills its warnings. */
interface Run {
  stamp: Pick<Result, 'formatVersion' | 'fingerprint' | 'warnings'>;
  onWarning: WarningHandler;
}

/** Does one job and stores what it makes. Running a job that is already done changes nothing. */
export async function runJob(job: Job): Promise<void> {
  if (await storedResult(job)) return;
  if (job.codeVersion !== (await codeVersion())) {
    throw new CorefError(
      'MISMATCH',
      'the worker runs a different build of coref from the one that planned the batch',
    );
  }
  const warnings: Warning[] = [];
  const run: Run = {
    stamp: { formatVersion: RESULT_FORMAT, fingerprint: job.fingerprint, warnings },
    onWarning: (warning) => {
      const alike = warnings.filter(({ code }) => code === warning.code);
      if (alike.length < WARNINGS_PER_CODE) warnings.push(warning);
    },
  };
  if (job.kind === 'base') await storeProducts(job, await pretrain(job, run));
  else if (job.kind === 'cell') await storeProducts(job, await trainCell(job, run));
  else await storeProducts(job, await applyModel(job, run));
}

async function readCorpus(
  files: CorpusFiles,
  setting: Setting,
  lexicon: string | undefined,
  { onWarning }: Run,
) {
  const language = findLanguage(files.language);
  const train = await readLabelled(files.train, setting, onWarning);
  return {
    language,
    ...(files.devel
      ? { train, devel: await readLabelled(files.devel, setting, onWarning) }
      : holdOut(train)),
    lexicon: lexicon === undefined ? undefined : new Lexicon(await buildLexicon(lexicon, language)),
  };
}

const secondsSince = (start: number) => Math.round(performance.now() - start) / 1000;

async function pretrain(job: JobOf<'base'>, run: Run): Promise<Products> {
  const { seed, lexicon, demonstration } = job;
  const corpora: TrainingData[] = [];
  for (const files of job.corpora) {
    try {
      corpora.push(await readCorpus(files, 'open-regular', lexicon, run));
    } catch (error) {
      // One language's bad file must not stop the open cells of the others.
      if (!(error instanceof CorefError) || error.code !== 'BAD_INPUT') throw error;
      const message = `the base is trained without ${files.language}: ${error.message}`;
      run.onWarning({ code: 'left-out-of-base', message });
    }
  }
  if (corpora.length === 0)
    throw new CorefError('BAD_INPUT', run.stamp.warnings.at(-1)?.message ?? 'no data');
  const languages = corpora.map(({ language }) => language.code);
  const data = dirname(job.corpora[0].train);
  const command = trainingCommand('pretrain', { lang: languages, data, lexicon, seed });
  const start = performance.now();
  const model = await pretrainModel(corpora, {
    seed,
    demonstration,
    command,
    onWarning: run.onWarning,
  });
  return {
    model,
    result: { ...run.stamp, kind: 'base', languages, trainingSeconds: secondsSince(start) },
  };
}

async function trainCell(job: JobOf<'cell'>, run: Run): Promise<Products> {
  const { kind, language, setting, seed, without, lexicon, base, demonstration } = job;
  const { onWarning, stamp } = run;
  const corpus = await readCorpus(job, setting, lexicon, run);
  // Read before training, so that a bad file fails at once.
  const key = await readLabelled(job.test, setting, onWarning);
  const files = demonstration ? {} : { train: job.train, devel: job.devel };
  const flags = {
    lang: language,
    setting,
    ...files,
    lexicon,
    base: base === false ? 'none' : base,
    without,
    seed,
  };
  const start = performance.now();
  const model = await trainModel({
    ...corpus,
    setting,
    seed,
    without: without && [without],
    base: typeof base === 'string' ? await loadModel(base) : base,
    demonstration,
    command: trainingCommand('train', flags),
    onWarning,
  });
  const trainingSeconds = secondsSince(start);
  const devel = scoreDocuments(
    corpus.devel,
    await predict(model, corpus.language, corpus.devel, onWarning),
  );
  const { response, test } = await evaluate(model, corpus.language, key, onWarning);
  return {
    model,
    response,
    result: { ...stamp, kind, language, setting, seed, without, trainingSeconds, devel, test },
  };
}

async function applyModel(job: JobOf<'portability'>, { stamp, onWarning }: Run): Promise<Products> {
  const { kind, language, setting, seed, modelLanguage } = job;
  const key = await readLabelled(job.test, setting, onWarning);
  const { response, test } = await evaluate(
    await loadModel(job.model),
    findLanguage(language),
    key,
    onWarning,
  );
  return { response, result: { ...stamp, kind, language, setting, seed, modelLanguage, test } };
}
