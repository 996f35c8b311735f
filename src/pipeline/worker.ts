import { CorefError } from '../base/errors.js';
import type { WorkerReply } from './pool.js';
import { runTask, type Task } from './task.js';

/** An error loses its class between threads, so a CorefError travels as data. */
export default async function work(task: Task): Promise<WorkerReply> {
  try {
    return { result: await runTask(task) };
  } catch (error) {
    if (!(error instanceof CorefError)) throw error;
    const { code, reason, file, line } = error;
    return { fault: { code, reason, file, line } };
  }
}
