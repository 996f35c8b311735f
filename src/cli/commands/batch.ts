import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';
import type { Argv, CommandModule } from 'yargs';
import { findLanguage, LANGUAGES } from '../../../languages/index.js';
import { CorefError } from '../../base/errors.js';
import { runBatch } from '../../batch/batch.js';
import { mapJobPaths, type JobRunner } from '../../batch/job.js';
import type { BatchOptions } from '../../batch/plan.js';
import { localRunner } from '../../batch/pool.js';
import { overviewTable } from '../../batch/report/score-blocks.js';
import type { Result } from '../../batch/result.js';
import type { Progress } from '../../batch/schedule.js';
import { isOpen, SETTINGS } from '../../document/setting.js';
import { SCORER_NAMES } from '../../score/counts.js';
import { findDataFolder } from '../../train/corpus.js';
import { table } from '../table.js';
import { checkOutFolder } from '../../model/locations.js';
import { note, print, warn } from '../terminal.js';
import { SAMPLES_NOTICE, TRAINING_OPTIONS } from '../training.js';

/** What the largest training job may take. */
const JOB_MEMORY = 3 * 2 ** 30;

function builder(yargs: Argv) {
  const text = { type: 'string', requiresArg: true } as const;
  const count = { type: 'number', requiresArg: true } as const;
  return yargs.options({
    data: {
      ...TRAINING_OPTIONS.data,
      describe: 'A folder with L.train.txt[.gz], L.devel.txt and L.test.txt',
    },
    out: {
      ...text,
      default: 'coref-results',
      describe: 'The folder for models, responses and the report',
    },
    lang: { ...text, array: true, describe: 'Languages, such as de,it', defaultDescription: 'all' },
    setting: {
      ...text,
      array: true,
      describe: `Any of ${SETTINGS.join(', ')}`,
      defaultDescription: 'all',
    },
    seeds: { ...count, default: 1, describe: 'Train each cell with seeds 1 to N' },
    jobs: {
      ...count,
      conflicts: 'queue',
      describe: 'Jobs to run at once',
      defaultDescription: 'one a core, memory allowing',
    },
    queue: { ...text, describe: 'Hand the jobs to "coref worker" through this redis:// URL' },
    base: {
      ...text,
      describe: 'Weights from "coref pretrain" for open cells to start from, or "none"',
      defaultDescription: 'trained on the data',
    },
    lexicon: TRAINING_OPTIONS.lexicon,
    portability: {
      type: 'boolean',
      describe: "Also apply each closed cell's model to the other languages",
    },
    ablations: {
      type: 'boolean',
      describe: 'Also train each closed cell without morphology, syntax and semantics in turn',
    },
  });
}

type Arguments = Awaited<ReturnType<typeof builder>['argv']>;

const refuse = (reason: string) => new CorefError('BAD_OPTION', reason);
const listed = (values?: string[]) =>
  values?.flatMap((value) => value.split(',')).map((name) => name.trim());

function optionsOf(args: Arguments): BatchOptions {
  const { out, seeds, base, lexicon, portability, ablations } = args;
  for (const [flag, value] of Object.entries({ seeds, jobs: args.jobs ?? 1 })) {
    if (!Number.isInteger(value) || value < 1)
      throw refuse(`--${flag} must be a whole number from 1`);
  }
  const wanted = listed(args.lang)?.map(findLanguage) ?? LANGUAGES;
  const languages = LANGUAGES.filter((language) => wanted.includes(language)).map(
    ({ code }) => code,
  );
  const names = listed(args.setting) ?? [...SETTINGS];
  const unknown = names.find((name) => !SETTINGS.some((setting) => setting === name));
  if (unknown !== undefined)
    throw refuse(`unknown setting "${unknown}"; choose from ${SETTINGS.join(', ')}`);
  const settings = SETTINGS.filter((setting) => names.includes(setting));
  if ((base ?? lexicon) !== undefined && !settings.some(isOpen))
    throw refuse('--base and --lexicon need an open setting');
  if ((portability || ablations) && settings.every(isOpen))
    throw refuse('--portability and --ablations need a closed setting');
  if (portability && languages.length < 2)
    throw refuse('--portability needs two languages or more');
  checkOutFolder(out);
  const { folder: data, samples: demonstration } = findDataFolder(args.data, languages);
  return {
    data,
    out,
    demonstration,
    languages,
    settings,
    seeds,
    base: base !== 'none' && base,
    lexicon,
    portability,
    ablations,
  };
}

async function runnerFor({ queue, jobs }: Arguments): Promise<JobRunner> {
  if (queue !== undefined) {
    const { queueRunner } = await import('../../queue/runner.js');
    return queueRunner(queue, { name: 'batch', mapPaths: mapJobPaths }, warn);
  }
  const affordable = Math.max(1, Math.floor(totalmem() / JOB_MEMORY));
  return localRunner(jobs ?? Math.min(availableParallelism(), affordable));
}

function describeResult(result: Result): string {
  return [
    ...(result.kind === 'base'
      ? []
      : [`test CoNLL F1 ${result.test.conll.system.conll.toFixed(2)}`]),
    ...(result.kind === 'cell' ? [`devel ${result.devel.conll.toFixed(2)}`] : []),
    ...(result.kind === 'portability' ? [] : [`trained in ${result.trainingSeconds.toFixed(0)} s`]),
  ].join(', ');
}

function showProgress(progress: Progress): void {
  const start = `[${progress.settled}/${progress.total}] ${progress.job.name}`;
  if (progress.status === 'started') return note(`${start}: started`);
  if (progress.status === 'failed') return note(`${start}: failed: ${progress.reason}`);
  note(
    `${start}: ${progress.status === 'skipped' ? 'skipped, unchanged' : describeResult(progress.result)}`,
  );
  progress.result.warnings.forEach(warn);
}

async function handler(args: Arguments): Promise<void> {
  const options = optionsOf(args);
  note(options.demonstration ? SAMPLES_NOTICE : `Running on ${options.data}`);
  const runner = await runnerFor(args);
  const { cells, failures } = await runBatch(options, runner, showProgress).finally(() =>
    runner.close(),
  );
  if (cells.length > 0) {
    const { columns, rows } = overviewTable(cells);
    const overview = table(
      columns.map(({ name }) => name),
      rows.map((row) => row.map(({ text }) => text)),
    );
    await print(
      `Test CoNLL F1, scorer ${SCORER_NAMES.conll}, singletons counted\n\n${overview}\n\n`,
    );
  }
  await print(`Report: ${join(options.out, 'report.html')}, with .md, .csv and .json beside it\n`);
  for (const { job, reason } of failures) note(`error: ${job}: ${reason}`);
  if (failures.length > 0) process.exitCode = 1;
}

export const command: CommandModule<object, Arguments> = {
  command: 'batch',
  describe: 'Train, predict and score every language and setting, and write a report',
  builder,
  handler,
};
