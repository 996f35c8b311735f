import { mkdir } from 'node:fs/promises';
import { fileError, writeFolderAtomic } from '../base/atomic.js';
import type { JobRunner } from './job.js';
import { planBatch, type BatchOptions } from './plan.js';
import { reportFiles } from './report/report.js';
import { summarise, type Report } from './report/summary.js';
import { runTasks, type Progress } from './schedule.js';

/** Runs what is not yet done and writes the report. Failed jobs are listed in it, not thrown. */
export async function runBatch(
  options: BatchOptions,
  runner: JobRunner,
  onProgress?: (progress: Progress) => void,
): Promise<Report> {
  const { data, out, demonstration } = options;
  const { tasks, missing } = await planBatch(options);
  await mkdir(out, { recursive: true }).catch((error: unknown) => {
    throw fileError(error, out, 'write');
  });
  const outcomes = await runTasks(tasks, runner, onProgress);
  const results = outcomes.flatMap((outcome) =>
    outcome.status === 'failed' ? [] : [outcome.result],
  );
  const failed = outcomes.flatMap((outcome) =>
    outcome.status === 'failed' ? [{ job: outcome.job.name, reason: outcome.reason }] : [],
  );
  const report = summarise(results, [...missing, ...failed], demonstration ? null : data);
  await writeFolderAtomic(out, reportFiles(report, results));
  return report;
}
