import { runJob } from './run-job.js';

// If the batch is killed, its workers must not train on and race with the next run.
process.once('disconnect', () => process.kill(process.pid));

export default runJob;
