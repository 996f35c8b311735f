import type { ErrorCode } from '../base/errors.js';

/** A sort of job. Jobs and their results are plain JSON. */
export interface JobKind<Job> {
  name: string;
  /** A copy of the job in which every path that it reads or writes is converted. */
  mapPaths(job: Job, convert: (path: string) => string): Job;
}

/** A fault in a job's input travels as a result, since trying again cannot help. */
export type Outcome =
  { value: unknown } | { fault: { code: ErrorCode; reason: string; file?: string; line?: number } };
