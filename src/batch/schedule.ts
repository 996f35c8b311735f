import type { Job, JobRunner } from './job.js';
import { storedResult } from './store.js';
import type { Result } from './result.js';

export interface Task {
  job: Job;
  /** The task whose model this one starts from or applies. */
  after?: Task;
  /** Grows with the time that the job should take. */
  cost: number;
}

export type Outcome =
  | { status: 'finished' | 'skipped'; job: Job; result: Result }
  | { status: 'failed'; job: Job; reason: string };

export type Progress = (Outcome | { status: 'started'; job: Job }) & {
  settled: number;
  total: number;
};

/**
 * Runs the tasks that have no current result, and gives one outcome for each task, in order. Tasks
 * that others wait for go first and then the longest, so that no long one is left to run alone.
 */
export async function runTasks(
  tasks: readonly Task[],
  runner: JobRunner,
  onProgress?: (progress: Progress) => void,
): Promise<Outcome[]> {
  const outcomes = new Map<Task, Outcome>();
  const tell = (event: Outcome | { status: 'started'; job: Job }) =>
    onProgress?.({ ...event, settled: outcomes.size, total: tasks.length });
  const settle = (task: Task, outcome: Outcome) => {
    outcomes.set(task, outcome);
    tell(outcome);
  };

  for (const task of tasks) {
    const result = await storedResult(task.job);
    if (result) settle(task, { status: 'skipped', job: task.job, result });
  }

  async function attempt({ job, after }: Task): Promise<Outcome> {
    try {
      if (after && outcomes.get(after)?.status === 'failed') {
        throw new Error(`it needs ${after.job.name}, which failed`);
      }
      tell({ status: 'started', job });
      await runner.run(job);
      const result = await storedResult(job);
      if (!result) throw new Error(`the worker left no result in ${job.folder}`);
      return { status: 'finished', job, result };
    } catch (error) {
      return {
        status: 'failed',
        job,
        reason: error instanceof Error ? error.message : String(error),
      };
    }
  }

  const waiting = longestFirst(tasks.filter((task) => !outcomes.has(task)));
  const running = new Set<Promise<unknown>>();
  while (waiting.length > 0 || running.size > 0) {
    const next = waiting.findIndex(({ after }) => !after || outcomes.has(after));
    if (next < 0 || running.size >= runner.concurrency) {
      await Promise.race(running);
      continue;
    }
    const [task] = waiting.splice(next, 1);
    const run: Promise<unknown> = attempt(task).then((outcome) => {
      running.delete(run);
      settle(task, outcome);
    });
    running.add(run);
  }
  return tasks.map((task) => outcomes.get(task)!);
}

function longestFirst(tasks: readonly Task[]): Task[] {
  const chainCost = (task: Task): number =>
    task.cost + Math.max(0, ...tasks.filter(({ after }) => after === task).map(chainCost));
  const costs = new Map(tasks.map((task) => [task, chainCost(task)]));
  return tasks.toSorted((a, b) => costs.get(b)! - costs.get(a)!);
}
