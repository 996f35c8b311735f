import type { Job } from './job.js';
import { runJob } from './run-job.js';

// If the batch is killed, its workers must not train on and race with the next run.
process.once('disconnect', () => process.kill(process.pid));

/** Gives the reason if the job fails, since a thrown error loses its message between processes. */
export default function work(job: Job): Promise<string | undefined> {
  return runJob(job).then(
    () => undefined,
    (error: unknown) => (error instanceof Error ? error.message : String(error)),
  );
}
