import { createHash } from 'node:crypto';
import type { WarningHandler } from '../base/errors.js';
import { SharedFolder } from './folder.js';
import type { JobKind } from './kind.js';
import { Submitter } from './submitter.js';

export interface QueueRunner<Job> {
  concurrency: number;
  run(job: Job): Promise<void>;
  close(): Promise<void>;
}

/** Runs jobs that leave their results on disk. Paths must be under the current folder. */
export async function queueRunner<Job>(
  url: string,
  kind: JobKind<Job>,
  onWarning?: WarningHandler,
): Promise<QueueRunner<Job>> {
  const folder = new SharedFolder(process.cwd());
  const submitter = await Submitter.open(url, onWarning);
  return {
    concurrency: Infinity,
    async run(local) {
      const job = kind.mapPaths(local, (path) => folder.toPortable(path));
      const hash = createHash('sha256').update(JSON.stringify(job)).digest('hex');
      const submission = { id: `${kind.name}-${hash}`, kind: kind.name, job };
      // The disk says what is done: a job that succeeded before may have had its files deleted.
      await submitter.submit(submission, { reuse: false });
      await submitter.result(submission);
      await submitter.forget([submission.id]);
    },
    close: () => submitter.close(),
  };
}
