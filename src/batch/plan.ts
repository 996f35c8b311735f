import { join, resolve } from 'node:path';
import range from 'lodash/range.js';
import sumBy from 'lodash/sumBy.js';
import { ABLATIONS, isGold, isOpen, type Ablation, type Setting } from '../document/setting.js';
import { BUNDLED_BASE } from '../model/locations.js';
import { loadCard } from '../model/store.js';
import { codeVersion, fingerprintOf, hashContents } from './fingerprint.js';
import { findCorpora, type Corpus } from './inputs.js';
import type { Failure } from './report/summary.js';
import type { Task } from './schedule.js';
import { modelFolderOf } from './store.js';

export interface BatchOptions {
  data: string;
  out: string;
  /** The data folder holds the bundled samples. */
  demonstration: boolean;
  languages: readonly string[];
  settings: readonly Setting[];
  /** Seeds run from 1 to this. */
  seeds: number;
  /** For open cells: a model's folder to start from, or false for none. */
  base?: string | false;
  lexicon?: string;
  portability?: boolean;
  ablations?: boolean;
}

/** What all of a batch's jobs share. */
interface Grid {
  options: BatchOptions;
  code: string;
  lexicon?: { folder: string; hash: string };
}

/** The weights that open cells start from. */
interface Start {
  base?: string | false;
  hash: string;
  task?: Task;
}

// Rough times beside a gold cell's, which trains no detector. They only order the jobs.
const REGULAR_COST = 3;
const PREDICTION_COST = 0.02;

/** The jobs that the options ask for, and the languages that lack the files for theirs. */
export async function planBatch(
  options: BatchOptions,
): Promise<{ tasks: Task[]; missing: Failure[] }> {
  const corpora = await findCorpora(options.data);
  const ready: Ready[] = [];
  const missing: Failure[] = [];
  for (const code of options.languages) {
    const corpus = corpora.get(code);
    if (corpus?.test) ready.push({ ...corpus, test: corpus.test });
    else
      missing.push({
        job: code,
        reason: `${options.data} has no ${code}.${corpus ? 'test' : 'train'}.txt`,
      });
  }
  const grid: Grid = { options, code: await codeVersion() };
  if (options.lexicon !== undefined) {
    grid.lexicon = { folder: resolve(options.lexicon), hash: await hashContents(options.lexicon) };
  }
  const needsBase = ready.length > 0 && options.settings.some(isOpen);
  const start = needsBase ? await startOf(grid, [...corpora.values()]) : undefined;

  const tasks = start?.task ? [start.task] : [];
  for (const corpus of ready) {
    for (const setting of options.settings) {
      for (const seed of range(1, options.seeds + 1)) {
        const cell = { corpus, setting, seed, start: isOpen(setting) ? start : undefined };
        const full = cellTask(grid, cell);
        tasks.push(full);
        // An open model has already seen the other languages and, through its base, every layer.
        if (isOpen(setting)) continue;
        if (options.ablations) tasks.push(...ABLATIONS.map((layer) => cellTask(grid, cell, layer)));
        const targets = options.portability ? ready.filter((other) => other !== corpus) : [];
        tasks.push(...targets.map((target) => portabilityTask(grid, cell, full, target)));
      }
    }
  }
  return { tasks, missing };
}

type Ready = Corpus & { test: string };

interface Cell {
  corpus: Ready;
  setting: Setting;
  seed: number;
  start?: Start;
}

/** The fields of every job. Its name holds its configuration, and `inputs` hashes what it reads. */
function commonFields({ options, code }: Grid, name: string, seed: number, inputs: unknown) {
  const { demonstration } = options;
  const fingerprint = fingerprintOf([code, name, demonstration, inputs]);
  return {
    name,
    seed,
    demonstration,
    fingerprint,
    codeVersion: code,
    folder: join(resolve(options.out), name),
  };
}

const lexiconHash = ({ lexicon }: Grid, corpus: Corpus) =>
  lexicon?.hash ?? corpus.hashes.bundledLexicon;

async function startOf(grid: Grid, corpora: Corpus[]): Promise<Start> {
  const { base } = grid.options;
  if (base === false) return { base, hash: 'none' };
  if (base !== undefined) return { base: resolve(base), hash: fingerprintOf(await loadCard(base)) };
  // If the bundled base is missing, the open cells will say so.
  if (corpora.length < 2)
    return { hash: fingerprintOf(await loadCard(BUNDLED_BASE).catch(() => null)) };
  const inputs = corpora.map((corpus) => [corpus.hashes.training, lexiconHash(grid, corpus)]);
  const task: Task = {
    job: {
      kind: 'base',
      ...commonFields(grid, 'base', 1, inputs),
      corpora: corpora.map((corpus) => corpus.files),
      lexicon: grid.lexicon?.folder,
    },
    cost: REGULAR_COST * sumBy(corpora, (corpus) => corpus.size),
  };
  return { base: modelFolderOf(task.job), hash: task.job.fingerprint, task };
}

function cellTask(grid: Grid, { corpus, setting, seed, start }: Cell, without?: Ablation): Task {
  const { files, test, hashes, size } = corpus;
  const name = `${files.language}/${setting}/seed-${seed}${without ? `-without-${without}` : ''}`;
  const inputs = [hashes.training, hashes.test, start && [start.hash, lexiconHash(grid, corpus)]];
  return {
    job: {
      kind: 'cell',
      ...commonFields(grid, name, seed, inputs),
      ...files,
      setting,
      without,
      test,
      base: start?.base,
      lexicon: start && grid.lexicon?.folder,
    },
    after: start?.task,
    cost: size * (isGold(setting) ? 1 : REGULAR_COST),
  };
}

function portabilityTask(
  grid: Grid,
  { corpus, setting, seed }: Cell,
  source: Task,
  target: Ready,
): Task {
  const { language } = target.files;
  const name = `${source.job.name}-on-${language}`;
  return {
    job: {
      kind: 'portability',
      ...commonFields(grid, name, seed, [source.job.fingerprint, target.hashes.test]),
      language,
      setting,
      test: target.test,
      modelLanguage: corpus.files.language,
      model: modelFolderOf(source.job),
    },
    after: source,
    cost: PREDICTION_COST * target.size,
  };
}
