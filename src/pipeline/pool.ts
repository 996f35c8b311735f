import { CorefError } from '../base/errors.js';
import { disableTelemetry } from '../network/runtime.js';
import type { Fault, Task, TaskResult } from './task.js';

/** Keeps every worker fed while the earliest task finishes, and bounds memory. */
const TASKS_PER_WORKER = 4;

export type WorkerReply = { result: TaskResult } | { fault: Fault };

/** Runs tasks on worker threads, and yields the results in the tasks' order. */
export async function* mapOnThreads(
  tasks: AsyncIterable<Task>,
  threads: number,
): AsyncGenerator<TaskResult> {
  disableTelemetry();
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    filename: new URL('./worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
  });
  const running: Promise<WorkerReply>[] = [];
  const earliest = async () => {
    const [reply] = await Promise.all(running.splice(0, 1));
    if ('fault' in reply) throw new CorefError(reply.fault.code, reply.fault.reason, reply.fault);
    return reply.result;
  };
  try {
    for await (const task of tasks) {
      const reply = pool.run(task) as Promise<WorkerReply>;
      // Awaited in its turn; until then a failure must not count as unhandled.
      reply.catch(() => {});
      if (running.push(reply) >= threads * TASKS_PER_WORKER) yield await earliest();
    }
    while (running.length > 0) yield await earliest();
  } finally {
    // Ending a thread in the middle of native code would take the process with it.
    await Promise.allSettled(running);
    await pool.destroy();
  }
}
