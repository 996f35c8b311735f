import type { CommandModule } from 'yargs';
import { CorefError } from '../../base/errors.js';
import { disableTelemetry } from '../../network/runtime.js';
import { note } from '../terminal.js';

interface Arguments {
  queue: string;
  dir: string;
  jobs: number;
}

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Catches one signal, so that a second ends the process as usual. */
function firstSignal(): Promise<void> {
  return new Promise((resolve) => {
    const caught = () => {
      for (const signal of SIGNALS) process.off(signal, caught);
      resolve();
    };
    for (const signal of SIGNALS) process.on(signal, caught);
  });
}

export const command: CommandModule<object, Arguments> = {
  command: 'worker',
  describe: 'Run the jobs of batch --queue and predict --queue',
  builder: (yargs) =>
    yargs.options({
      queue: { type: 'string', demandOption: true, describe: 'Redis URL: redis://HOST:PORT' },
      dir: {
        type: 'string',
        default: '.',
        describe: 'The folder shared with the submitter; jobs touch nothing outside it',
      },
      jobs: { type: 'number', default: 1, describe: 'Jobs to run at once' },
    }),
  async handler({ queue, dir, jobs }) {
    if (!Number.isInteger(jobs) || jobs < 1) {
      throw new CorefError('BAD_OPTION', '--jobs must be a whole number, 1 or more');
    }
    disableTelemetry();
    const { startWorker } = await import('../../queue/worker.js');
    const threadModule = new URL('../worker-thread.js', import.meta.url);
    const worker = await startWorker({ url: queue, dir, jobs, threadModule, onProgress: note });
    await firstSignal();
    note('finishing the running jobs; interrupt again to leave them to another worker');
    await worker.stop();
  },
};
