import { createHash } from 'node:crypto';
import memoize from 'lodash/memoize.js';
import type { WarningHandler } from '../base/errors.js';
import { SharedFolder } from './folder.js';
import type { JobKind } from './kind.js';
import { stampOf } from './stamp.js';
import { type Submission, Submitter } from './submitter.js';

/** Bounds the submitter's memory, and the number of workers that it can keep busy. */
export const TASKS_IN_FLIGHT = 64;

/**
 * Runs tasks on the queue's workers and yields their results in the tasks' order. A task's id is a
 * hash of it and of the files that it names, so a restarted run picks up the finished results, but
 * not those of a model that has been retrained since.
 */
export async function* mapOnQueue<Task, Result>(
  url: string,
  kind: JobKind<Task>,
  tasks: AsyncIterable<Task> | Iterable<Task>,
  onWarning?: WarningHandler,
): AsyncGenerator<Result> {
  const folder = new SharedFolder(process.cwd());
  const stampAtStart = memoize(stampOf);
  const submissionOf = (task: Task): Submission => {
    const hash = createHash('sha256');
    const job = kind.mapPaths(task, (path) => {
      const portable = folder.toPortable(path);
      hash.update(stampAtStart(path));
      return portable;
    });
    const id = `${kind.name}-${hash.update(JSON.stringify(job)).digest('hex')}`;
    return { id, kind: kind.name, job };
  };

  const submitter = await Submitter.open(url, onWarning);
  const inFlight: Submission[] = [];
  const ids = new Set<string>();
  const nextResult = () => submitter.result(inFlight.shift()!) as Promise<Result>;
  // As in a local run, the results before an unreadable task come out before its error.
  let unreadable: Error | undefined;
  async function* readable() {
    try {
      yield* tasks;
    } catch (error) {
      unreadable = error as Error;
    }
  }
  try {
    for await (const task of readable()) {
      const submission = submissionOf(task);
      await submitter.submit(submission, { reuse: true });
      ids.add(submission.id);
      if (inFlight.push(submission) === TASKS_IN_FLIGHT) yield await nextResult();
    }
    while (inFlight.length) yield await nextResult();
    if (unreadable) throw unreadable;
    await submitter.forget(ids);
  } finally {
    await submitter.close();
  }
}
