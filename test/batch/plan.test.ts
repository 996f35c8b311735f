import { appendFileSync, cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BUNDLED_SAMPLES } from '../../src/base/paths.js';
import { mapJobPaths, parseJob } from '../../src/batch/job.js';
import { planBatch } from '../../src/batch/plan.js';
import { SETTINGS } from '../../src/document/setting.js';
import { scratch } from '../support/environment.js';

function samples() {
  const data = scratch();
  cpSync(BUNDLED_SAMPLES, data, { recursive: true });
  return data;
}

const plan = (data: string, options = {}) =>
  planBatch({
    ...{ data, out: join(data, 'out'), demonstration: false, seeds: 1 },
    ...{ languages: ['de', 'it'], settings: ['closed-gold', 'open-gold'], ...options },
  });
const fingerprints = async (data: string, options = {}) =>
  new Map((await plan(data, options)).tasks.map(({ job }) => [job.name, job.fingerprint]));

it('plans 24 cells a seed, and one base that only the open ones wait for', async () => {
  const languages = ['ca', 'de', 'en', 'es', 'it', 'nl'];
  const [base, ...cells] = (await plan(samples(), { languages, settings: SETTINGS, seeds: 2 }))
    .tasks;
  expect(new Set(cells.map(({ job }) => job.folder)).size).toBe(48);
  for (const { job, after } of cells)
    expect(after).toBe(job.setting.startsWith('open') ? base : undefined);
});

it.each([
  ['de.test.txt', ['de/closed-gold/seed-1', 'de/open-gold/seed-1']],
  ['it.devel.txt', ['base', 'de/open-gold/seed-1', 'it/closed-gold/seed-1', 'it/open-gold/seed-1']],
  ['nl.train.txt', ['base', 'de/open-gold/seed-1', 'it/open-gold/seed-1']],
  ['nl.test.txt', []],
])('a change to %s makes only the jobs that read it stale', async (file, stale) => {
  const before = await fingerprints(samples());
  const moved = samples();
  appendFileSync(join(moved, file), '\n');
  const after = await fingerprints(moved);
  expect([...after.keys()].filter((name) => after.get(name) !== before.get(name))).toEqual(stale);
});

it('keeps the base and the lexicon away from closed cells', async () => {
  const data = samples();
  const lexicon = join(data, 'lexicon');
  mkdirSync(lexicon);
  writeFileSync(join(lexicon, 'de.vec'), '');
  const usual = await fingerprints(data);
  for (const options of [{ lexicon }, { base: false }]) {
    for (const { job } of (await plan(data, options)).tasks) {
      const isClosed = job.name.includes('closed');
      expect(job.fingerprint === usual.get(job.name)).toBe(isClosed);
      if (isClosed) expect([job.base, job.lexicon]).toEqual([undefined, undefined]);
    }
  }
});

it('uses the bundled base when the folder has one language, and reports the missing one', async () => {
  const data = samples();
  for (const code of ['ca', 'en', 'es', 'it', 'nl']) rmSync(join(data, `${code}.train.txt`));
  const { tasks, missing } = await plan(data, { settings: ['open-gold'] });
  expect(tasks).toMatchObject([{ after: undefined, job: { language: 'de', base: undefined } }]);
  expect(missing).toEqual([{ job: 'it', reason: `${data} has no it.train.txt` }]);
});

it('makes jobs of plain JSON whose every path can be converted', async () => {
  const data = samples();
  const { tasks } = await plan(data, { portability: true, ablations: true, lexicon: data });
  expect(tasks).toHaveLength(1 + 2 * (2 + 3 + 1));
  for (const { job } of tasks) {
    expect(parseJob(JSON.parse(JSON.stringify(job)))).toEqual(job);
    expect(JSON.stringify(mapJobPaths(job, () => 'converted'))).not.toContain(data);
  }
  expect(() => parseJob({ ...tasks[1].job, test: 3 })).toThrow('not a batch job: test');
});
