// Toy jobs for the queue's tests. Each run leaves a line in its folder's log.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CorefError } from '../../dist/src/base/errors.js';
import { handle } from '../../dist/src/queue/handler.js';

const toy = {
  parse: (job) => job,
  mapPaths: (job, convert) => ({ ...job, log: convert(job.log), model: convert(job.model) }),
  async run({ word, log, model }) {
    appendFileSync(log + '.txt', `${word}\n`);
    // Blocks the thread, as training does.
    while (word === 'slow' && existsSync(join(log, '..', 'hold'))) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
    if (word === 'bad')
      throw new CorefError('BAD_INPUT', 'a bad word', { file: 'in.txt', line: 3 });
    if (word === 'bug') throw new Error('a bug');
    return word + readFileSync(model, 'utf8');
  },
};

export default (assignment) => handle({ toy: async () => toy }, assignment);
