import Tinypool from 'tinypool';
import type { JobRunner } from './job.js';

/** Runs each job in a fresh process, so that a crash or a lack of memory costs that job alone. */
export function localRunner(concurrency: number): JobRunner {
  const pool = new Tinypool({
    filename: new URL('./pool-worker.js', import.meta.url).href,
    runtime: 'child_process',
    isolateWorkers: true,
    minThreads: 0,
    maxThreads: concurrency,
  });
  return {
    concurrency,
    async run(job) {
      const failure: unknown = await pool
        .run(job)
        .catch(() => 'its process died; if memory ran out, lower --jobs');
      if (typeof failure === 'string') throw new Error(failure);
    },
    close: () => pool.destroy(),
  };
}
