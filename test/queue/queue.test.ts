import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { mapOnQueue, TASKS_IN_FLIGHT } from '../../src/queue/map.js';
import { queueRunner } from '../../src/queue/runner.js';
import { scratch } from '../support/environment.js';
import { freePort, hasRedis, launch, startRedis, until } from './redis.js';

type Toy = { word: string; log: string; model: string };
const kind = {
  name: 'toy',
  mapPaths: (job: Toy, convert: (path: string) => string) => ({
    ...job,
    log: convert(job.log),
    model: convert(job.model),
  }),
};

afterEach(() => vi.restoreAllMocks());

async function setUp() {
  const redis = await startRedis();
  const dir = scratch();
  vi.spyOn(process, 'cwd').mockReturnValue(dir);
  const [log, model, hold] = ['log', 'model', 'hold'].map((name) => join(dir, name));
  writeFileSync(model, '!');
  const job = (word: string) => ({ word, log, model });
  return {
    redis,
    model,
    hold,
    job,
    map: (words: string[], onWarning?: () => void) =>
      mapOnQueue(redis.url, kind, words.map(job), onWarning),
    worker: (folder = dir) =>
      launch(process.execPath, [join(import.meta.dirname, 'toy-worker.mjs'), redis.url], folder),
    runs: () => (existsSync(`${log}.txt`) ? readFileSync(`${log}.txt`, 'utf8').match(/.+/g) : []),
  };
}

async function collect(results: AsyncIterable<unknown>) {
  const all = [];
  for await (const result of results) all.push(result);
  return all;
}

describe.skipIf(!hasRedis)('a queue on a real Redis', () => {
  it('keeps order and repeats, reads only a little ahead, and leaves no text behind', async () => {
    const { redis, job, worker } = await setUp();
    worker();
    worker();
    const words = Array.from({ length: 150 }, (_, i) => `w${i % 140}`);
    let read = 0;
    function* tasks() {
      for (const word of words) yield (read++, job(word));
    }
    const results = mapOnQueue(redis.url, kind, tasks());
    const first = await results.next();
    expect(read).toBe(TASKS_IN_FLIGHT);
    expect([first.value, ...(await collect(results))]).toEqual(words.map((word) => `${word}!`));
    const client = new Redis(redis.url);
    expect(await client.keys('*toy-*')).toEqual([]);
    client.disconnect();
  });

  it('survives a killed worker and a restarted submitter, redoing only the lost job', async () => {
    const { map, worker, runs, hold } = await setUp();
    writeFileSync(hold, '');
    const doomed = worker();
    const abandoned = map(['a', 'b', 'slow', 'c']);
    await abandoned.next();
    await until(() => runs()?.includes('slow'));
    await abandoned.return(undefined);
    await doomed.kill();
    rmSync(hold);
    worker();
    expect(await collect(map(['a', 'b', 'slow', 'c']))).toEqual(['a!', 'b!', 'slow!', 'c!']);
    expect(runs()?.sort()).toEqual(['a', 'b', 'c', 'slow', 'slow']);
  });

  it('leaves a job with a worker that is busy for longer than its lock lasts', async () => {
    const { map, worker, runs, hold } = await setUp();
    writeFileSync(hold, '');
    worker();
    worker();
    const results = collect(map(['slow']));
    await until(() => runs()?.length);
    await sleep(3500);
    rmSync(hold);
    expect(await results).toEqual(['slow!']);
    expect(runs()).toEqual(['slow']);
  });

  it('does not reuse the results of a model that has changed', async () => {
    const { map, worker, model } = await setUp();
    worker();
    const abandoned = map(['a']);
    expect((await abandoned.next()).value).toBe('a!');
    await abandoned.return(undefined);
    writeFileSync(model, '?');
    expect(await collect(map(['a']))).toEqual(['a?']);
  });

  it('reports faults with their place, retries only bugs, and remembers neither', async () => {
    const { map, worker, runs } = await setUp();
    worker();
    for (let round = 0; round < 2; round++) {
      const fault = { code: 'BAD_INPUT', message: 'in.txt:3: a bad word' };
      await expect(collect(map(['bad']))).rejects.toMatchObject(fault);
      await expect(collect(map(['bug']))).rejects.toThrow('a job failed on its worker: a bug');
    }
    expect(runs()).toEqual(['bad', 'bug', 'bug', 'bad', 'bug', 'bug']);
  });

  it('yields the results before an unreadable task', async () => {
    const { redis, job, worker } = await setUp();
    worker();
    function* tasks() {
      yield job('a');
      throw new Error('unreadable');
    }
    const results = mapOnQueue(redis.url, kind, tasks());
    expect((await results.next()).value).toBe('a!');
    await expect(results.next()).rejects.toThrow('unreadable');
  });

  it('says when no worker is there, and outlasts a restart of Redis', async () => {
    const { redis, map, worker } = await setUp();
    const onWarning = vi.fn();
    const results = collect(map(['a', 'b'], onWarning));
    await until(() => onWarning.mock.calls.length);
    await redis.kill();
    await startRedis(redis.port);
    worker();
    expect(await results).toEqual(['a!', 'b!']);
    expect(onWarning.mock.calls).toEqual([[expect.objectContaining({ code: 'no-worker' })]]);
  });

  it("resolves paths in the worker's own folder", async () => {
    const { map, worker } = await setUp();
    const elsewhere = scratch();
    writeFileSync(join(elsewhere, 'model'), ' from elsewhere');
    worker(elsewhere);
    expect(await collect(map(['a']))).toEqual(['a from elsewhere']);
  });

  it('refuses a path that leaves the folder, on the worker too', async () => {
    const { redis, job, worker, runs } = await setUp();
    worker();
    const outside = { ...job('a'), model: join(scratch(), 'model') };
    await expect(collect(mapOnQueue(redis.url, kind, [outside]))).rejects.toThrow('must be under');
    const unchecked = { name: 'toy', mapPaths: (task: Toy) => task };
    const tasks = [{ word: 'a', log: 'log', model: '../model' }];
    await expect(collect(mapOnQueue(redis.url, unchecked, tasks))).rejects.toThrow('leads out');
    expect(runs()).toEqual([]);
  });

  it('runs a finished job again for a runner, whose results are on disk', async () => {
    const { redis, job, worker, runs } = await setUp();
    worker();
    const runner = await queueRunner(redis.url, kind);
    await runner.run(job('a'));
    await runner.run(job('a'));
    await runner.close();
    expect(runs()).toEqual(['a', 'a']);
  });

  it('takes a password and never shows it', async () => {
    const { port } = await startRedis(undefined, ['--requirepass', 'sesame']);
    await (await queueRunner(`redis://:sesame@127.0.0.1:${port}`, kind)).close();
    const error = await queueRunner(`redis://:barley@127.0.0.1:${port}`, kind).catch((e) => e);
    expect(error.message).toMatch(/cannot use Redis.*WRONGPASS/);
    expect(error.message).not.toContain('barley');
  });
});

describe('a queue that is not there', () => {
  it('fails at once', async () => {
    const url = `redis://127.0.0.1:${await freePort()}`;
    await expect(queueRunner(url, kind)).rejects.toThrow(/cannot use Redis.*ECONNREFUSED/);
  });

  it.each(['', 'nonsense', 'redis://', 'file:///queue'])('refuses the URL "%s"', async (url) => {
    await expect(queueRunner(url, kind)).rejects.toMatchObject({ code: 'BAD_OPTION' });
  });
});
