import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { BUNDLED_SAMPLES } from '../../src/base/paths.js';
import { mapOnQueue } from '../../src/queue/map.js';
import { CLI, coref, scratch } from '../support/environment.js';
import { hasRedis, launch, startRedis, until } from './redis.js';

const cwd = scratch();
const CELL = ['--lang', 'es', '--setting', 'closed-regular', '--data', 'corpus'];
const run = (...args: string[]) => launch(process.execPath, [CLI, ...args], cwd);
const worker = (url: string) =>
  launch(process.execPath, [CLI, 'worker', '--queue', url, '--dir', cwd]);
const count = (text: string, word: string) => text.split(word).length - 1;

function local(...args: string[]) {
  const { status, stdout, stderr } = coref(args, { cwd });
  expect(status, stderr).toBe(0);
  return stdout;
}

describe.skipIf(!hasRedis)('coref worker', () => {
  beforeAll(() => {
    cpSync(BUNDLED_SAMPLES, join(cwd, 'corpus'), { recursive: true });
    local('batch', ...CELL, '--out', 'local');
    cpSync(join(cwd, 'local/es/closed-regular/seed-1/model'), join(cwd, 'model'), {
      recursive: true,
    });
    const sample = readFileSync(join(cwd, 'corpus/es.train.txt'), 'utf8');
    const copies = Array.from({ length: 80 }, (_, i) =>
      sample.replace(/^#(begin|end) document \S+/gm, `$&-${i}`),
    );
    writeFileSync(join(cwd, 'large.txt'), copies.join(''));
  });

  it("gives a local predict's output after a worker and the submitter are killed", async () => {
    const { url } = await startRedis();
    const predict = ['predict', 'large.txt', '--model', 'model'];
    const doomed = worker(url);
    const interrupted = run(...predict, '--queue', url);
    await until(() => count(doomed.output.stderr, 'started') >= 3);
    await Promise.all([doomed.kill(), interrupted.kill()]);

    const survivor = worker(url);
    const restarted = run(...predict, '--queue', url);
    expect(await restarted.exited, restarted.output.stderr).toBe(0);
    expect(restarted.output.stdout === local(...predict)).toBe(true);
    expect(await survivor.kill('SIGTERM')).toBe(0);
    const done = (doomed.output.stderr + survivor.output.stderr).match(/\S+ done/g)!;
    expect(done).toEqual([...new Set(done)]);
  });

  it("gives a local batch's model and response after the submitter is killed", async () => {
    const { url } = await startRedis();
    const batch = ['batch', ...CELL, '--out', 'queued', '--queue', url];
    const { output } = worker(url);
    const interrupted = run(...batch);
    await until(() => output.stderr.includes('started'));
    await interrupted.kill();
    const restarted = run(...batch);
    expect(await restarted.exited, restarted.output.stderr).toBe(0);
    for (const file of ['response.txt', 'model/ranker.onnx']) {
      const read = (out: string) => readFileSync(join(cwd, out, 'es/closed-regular/seed-1', file));
      expect(read('queued').equals(read('local'))).toBe(true);
    }
  });

  it('reloads a model whose files have changed', async () => {
    const { url } = await startRedis();
    worker(url);
    cpSync(join(cwd, 'model'), join(cwd, 'changing'), { recursive: true });
    const predict = () => run('predict', 'corpus/es.test.txt', '--model=changing', '--queue', url);
    expect(await predict().exited).toBe(0);
    rmSync(join(cwd, 'changing/ranker.onnx'));
    const second = predict();
    expect(await second.exited).toBe(1);
    expect(second.output.stderr).toContain('ranker.onnx');
  });

  it.each([
    ['predict', { engine: { setting: '../elsewhere' } }, 'not a task of predict'],
    ['batch', { kind: 'cell' }, 'not a batch job'],
    ['constructor', {}, 'unknown job'],
  ])('refuses a malformed %s job', async (name, job, message) => {
    const { url } = await startRedis();
    worker(url);
    const results = mapOnQueue(url, { name, mapPaths: (task) => task }, [job]);
    await expect(results.next()).rejects.toThrow(message);
  });
});
