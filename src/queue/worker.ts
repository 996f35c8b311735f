import { Tinypool } from 'tinypool';
import { located } from '../base/errors.js';
import { connect } from './connection.js';
import { SharedFolder } from './folder.js';
import type { Assignment } from './handler.js';
import type { Outcome } from './kind.js';

/** A job that has outlived this many workers is probably what kills them. */
const MAX_STALLS = 3;

export interface WorkerOptions {
  url: string;
  /** Jobs touch nothing outside this folder. */
  dir: string;
  /** A module whose default export turns an Assignment into an Outcome. */
  threadModule: URL;
  jobs: number;
  /** How long a worker may be silent before its jobs go to another. */
  lockMs?: number;
  onProgress?: (message: string) => void;
}

export interface RunningWorker {
  /** Takes no more jobs and waits for the running ones. */
  stop(): Promise<void>;
}

/** Serves the queue. Jobs run on threads, since long arithmetic here would let their locks lapse. */
export async function startWorker(options: WorkerOptions): Promise<RunningWorker> {
  const { url, dir, threadModule, jobs, lockMs = 15_000, onProgress = () => {} } = options;
  const { root } = new SharedFolder(dir);
  const { bullmq, redis, queueName, address } = await connect(url, Infinity);
  const pool = new Tinypool({ filename: threadModule.href, minThreads: jobs, maxThreads: jobs });
  const worker = new bullmq.Worker<unknown, Outcome>(
    queueName,
    ({ name, data }) => pool.run({ root, kind: name, job: data } satisfies Assignment),
    {
      connection: redis,
      concurrency: jobs,
      lockDuration: lockMs,
      stalledInterval: Math.ceil(lockMs / 3),
      maxStalledCount: MAX_STALLS,
    },
  );
  const label = (id = 'a job') => id.replace(/([0-9a-f]{8})[0-9a-f]{56}$/, '$1');
  worker.on('active', ({ id }) => onProgress(`${label(id)} started`));
  worker.on('completed', ({ id }, outcome) => {
    if (!('fault' in outcome)) onProgress(`${label(id)} done`);
    else onProgress(`${label(id)} failed: ${located(outcome.fault.reason, outcome.fault)}`);
  });
  worker.on('failed', (job, error) => onProgress(`${label(job?.id)} failed: ${error.message}`));
  worker.on('stalled', (id) => onProgress(`${label(id)} lost its worker and is queued again`));
  let lastError = '';
  worker.on('error', ({ message }) => {
    // An outage repeats one error every second.
    if (message !== lastError) onProgress(`queue error: ${(lastError = message)}`);
  });
  await worker.waitUntilReady();
  onProgress(`serving ${queueName} at ${address} from ${root}`);
  return {
    async stop() {
      // Without Redis no job can be reported, and a gentle close would wait for ever.
      await worker.close(redis.status !== 'ready');
      await pool.destroy();
      redis.disconnect();
    },
  };
}
