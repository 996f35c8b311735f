// The entry point of each thread of `coref worker`.
import { type Assignment, handle, type Handlers } from '../queue/handler.js';
import type { Outcome } from '../queue/kind.js';

const HANDLERS: Handlers = {
  async batch() {
    const { parseJob, mapJobPaths } = await import('../batch/job.js');
    const { runJob } = await import('../batch/run-job.js');
    return { parse: parseJob, mapPaths: mapJobPaths, run: runJob };
  },
  predict: async () => (await import('./worker-task.js')).taskHandler,
};

export default (assignment: Assignment): Promise<Outcome> => handle(HANDLERS, assignment);
