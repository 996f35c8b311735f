import { setTimeout as sleep } from 'node:timers/promises';
import type { Queue } from 'bullmq';
import { CorefError, type WarningHandler } from '../base/errors.js';
import { connect, type Connection } from './connection.js';
import type { Outcome } from './kind.js';

const RECONNECTS = 60;
const FIRST_POLL_MS = 10;
const LAST_POLL_MS = 500;
const PATIENCE_MS = 3000;
/** Finished jobs wait this long, and this many of them, for a submitter that was restarted. */
const KEPT = { age: 24 * 3600, count: 2000 };

export interface Submission {
  /** Equal work has equal ids, and the queue holds each id once. */
  id: string;
  kind: string;
  job: unknown;
}

/** Hands jobs to the queue and waits for their results. */
export class Submitter {
  private readonly queue: Queue<unknown, Outcome>;
  private closed = false;
  private warned = false;

  private constructor(
    private readonly connection: Connection,
    private readonly onWarning?: WarningHandler,
  ) {
    this.queue = new connection.bullmq.Queue(connection.queueName, {
      connection: connection.redis,
      defaultJobOptions: { attempts: 2, removeOnComplete: KEPT, removeOnFail: KEPT },
    });
    // The command that meets an error reports it.
    this.queue.on('error', () => {});
  }

  static async open(url: string, onWarning?: WarningHandler): Promise<Submitter> {
    return new Submitter(await connect(url, RECONNECTS), onWarning);
  }

  /** Joins an equal job that is waiting or running. An earlier success counts only if `reuse`. */
  submit({ id, kind, job }: Submission, { reuse }: { reuse: boolean }): Promise<void> {
    return this.guarded(async () => {
      const earlier = await this.queue.getJob(id);
      if (earlier?.finishedOn) {
        if (reuse && earlier.returnvalue && 'value' in earlier.returnvalue) return;
        await this.queue.remove(id);
      }
      await this.queue.add(kind, job, { jobId: id });
    });
  }

  /** Polls, because an event that is missed during a reconnection would mean waiting for ever. */
  result({ id, kind, job }: Submission): Promise<unknown> {
    return this.guarded(async () => {
      const start = Date.now();
      for (let pause = FIRST_POLL_MS; !this.closed; pause = Math.min(pause * 1.5, LAST_POLL_MS)) {
        const state = await this.queue.getJobState(id);
        if (state === 'completed' || state === 'failed') {
          const finished = await this.queue.getJob(id);
          if (finished?.finishedOn) return valueOf(finished.returnvalue, finished.failedReason);
        } else if (state === 'unknown') {
          // Redis was restarted, or the result expired.
          await this.queue.add(kind, job, { jobId: id });
        } else if (Date.now() - start > PATIENCE_MS) {
          await this.warnIfNoWorker();
        }
        await sleep(pause);
      }
      throw new CorefError('QUEUE', 'the queue was closed');
    });
  }

  /** Drops finished jobs, and with them the user's text, from Redis. */
  forget(ids: Iterable<string>): Promise<void> {
    return this.guarded(async () => {
      for (const id of ids) await this.queue.remove(id);
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.queue.close();
    this.connection.redis.disconnect();
  }

  private async warnIfNoWorker(): Promise<void> {
    // Some hosted servers do not list their clients.
    const workers = this.warned || (await this.queue.getWorkersCount().catch(() => 1));
    if (workers || this.warned) return;
    this.warned = true;
    const { address, queueName } = this.connection;
    const message = `no worker serves ${queueName} at ${address} yet; start one with coref worker`;
    this.onWarning?.({ code: 'no-worker', message });
  }

  private async guarded<T>(action: () => Promise<T>): Promise<T> {
    try {
      return await action();
    } catch (error) {
      if (error instanceof CorefError) throw error;
      const reason = `lost the queue at ${this.connection.address}: ${(error as Error).message}`;
      throw new CorefError('QUEUE', reason);
    }
  }
}

function valueOf(outcome: Outcome | null, failure: string): unknown {
  if (!outcome) throw new CorefError('QUEUE', `a job failed on its worker: ${failure}`);
  if (!('fault' in outcome)) return outcome.value;
  const { code, reason, file, line } = outcome.fault;
  throw new CorefError(code, reason, { file, line });
}
