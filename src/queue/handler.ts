import { CorefError } from '../base/errors.js';
import { SharedFolder } from './folder.js';
import type { JobKind, Outcome } from './kind.js';

/** What a worker's thread is given. */
export interface Assignment {
  root: string;
  kind: string;
  job: unknown;
}

export interface Handler<Job> extends Pick<JobKind<Job>, 'mapPaths'> {
  /** Checks what came from the queue. */
  parse(job: unknown): Job;
  /** May run twice for one job, if its first worker was taken for dead. */
  run(job: Job): Promise<unknown>;
}

/** Handlers by the name of their kind, loaded when first needed. */
export type Handlers = Record<string, () => Promise<Handler<unknown>>>;

/** Runs a job with its paths confined to the worker's folder. */
export async function handle(
  handlers: Handlers,
  { root, kind, job }: Assignment,
): Promise<Outcome> {
  try {
    if (!Object.hasOwn(handlers, kind)) throw new CorefError('QUEUE', `unknown job "${kind}"`);
    const handler = await handlers[kind]();
    const folder = new SharedFolder(root);
    const local = handler.mapPaths(handler.parse(job), (path) => folder.toLocal(path));
    return { value: (await handler.run(local)) ?? null };
  } catch (error) {
    if (!(error instanceof CorefError)) throw error;
    const { code, reason, file, line } = error;
    return { fault: { code, reason, file, line } };
  }
}
