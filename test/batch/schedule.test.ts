import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { runTasks } from '../../src/batch/schedule.js';
import { storeProducts } from '../../src/batch/store.js';
import { scratch } from '../support/environment.js';
import { resultOf } from './results.js';

const task = (name: string, cost: number, after?) => ({
  job: { kind: 'portability', name, folder: scratch(), fingerprint: 'f' },
  cost,
  after,
});

/** Stores a made-up result for each job, except that "bad" throws and "idle" stores nothing. */
function recordingRunner(concurrency: number) {
  let active = 0;
  const runner = {
    concurrency,
    started: [],
    mostActive: 0,
    async run(job) {
      runner.started.push(job.name);
      runner.mostActive = Math.max(runner.mostActive, ++active);
      await setTimeout(5);
      active--;
      if (job.name === 'bad') throw new Error('out of luck');
      if (job.name !== 'idle')
        await storeProducts(job, { result: resultOf('de', 'closed-gold', 1), response: '' });
    },
    close: async () => {},
  };
  return runner;
}

it('starts the longest chain of work first, and never more than the runner takes', async () => {
  const base = task('base', 2);
  const tasks = [task('short', 1), task('long', 5), base, task('open', 4, base)];
  const [one, two] = [recordingRunner(1), recordingRunner(2)];
  await runTasks(tasks, one);
  expect(one.started).toEqual(['base', 'long', 'open', 'short']);
  await runTasks(
    [...'abcde'].map((name) => task(name, 1)),
    two,
  );
  expect([one.mostActive, two.mostActive]).toEqual([1, 2]);
});

it('goes on past failures, and runs only those again', async () => {
  const bad = task('bad', 9);
  const tasks = [bad, task('dependent', 1, bad), task('idle', 1), task('good', 1)];
  expect(await runTasks(tasks, recordingRunner(Infinity))).toMatchObject([
    { status: 'failed', reason: 'out of luck' },
    { status: 'failed', reason: 'it needs bad, which failed' },
    { status: 'failed', reason: expect.stringContaining('left no result') },
    { status: 'finished' },
  ]);
  const again = recordingRunner(1);
  expect((await runTasks(tasks, again))[3].status).toBe('skipped');
  expect(again.started).toEqual(['bad', 'idle']);
});

it('runs a job again when its fingerprint changes', async () => {
  const only = task('only', 1);
  const runner = recordingRunner(1);
  await runTasks([only], runner);
  await runTasks([{ ...only, job: { ...only.job, fingerprint: 'g' } }], runner);
  expect(runner.started).toEqual(['only', 'only']);
});
