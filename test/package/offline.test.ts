import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BUNDLED_SAMPLES } from '../../src/base/paths.js';
import { freePort } from '../queue/redis.js';
import { CLI, scratch } from '../support/environment.js';

const hasStrace = spawnSync('strace', ['-o', '/dev/null', 'true']).status === 0;
const GUARD = join(import.meta.dirname, 'forbid-network.cjs');

const OFFLINE = [
  ['train', '--lang', 'de', '--setting', 'closed-regular', '--out', 'model'],
  ['predict', join(BUNDLED_SAMPLES, 'de.test.txt'), '--jobs', '2'],
  ['predict', join(BUNDLED_SAMPLES, 'en.story.txt')],
];

/** A command that does connect, to show that the watch works. */
const online = async () => ['worker', '--queue', `redis://127.0.0.1:${await freePort()}`];

function run(program: string, args: string[], cwd = scratch()) {
  // Turning the runtime's telemetry off is the package's job, not this test's.
  const env = { ...process.env, COREF_DATA: '', ORT_DISABLE_TELEMETRY: undefined };
  return spawnSync(program, args, { cwd, env, encoding: 'utf8' });
}

describe("Node's network functions", () => {
  const guarded = (args: string[]) => run(process.execPath, ['--require', GUARD, CLI, ...args]);

  it.each(OFFLINE)('are not called by %s (%#)', (...args) => {
    const { status, stderr } = guarded(args);
    expect(status, stderr).toBe(0);
    expect(stderr).not.toContain('network use');
  });

  it('are called by a worker', async () => {
    expect(guarded(await online()).stderr).toContain('network use: connect');
  });
});

// Native code, such as ONNX Runtime's, does not go through Node.
describe.skipIf(!hasStrace)('internet sockets', () => {
  function traced(args: string[]) {
    const cwd = scratch();
    const strace = ['-f', '--seccomp-bpf', '-e', 'trace=socket,connect', '-o', 'trace'];
    const result = run('strace', [...strace, process.execPath, CLI, ...args], cwd);
    return { ...result, trace: readFileSync(join(cwd, 'trace'), 'utf8') };
  }

  it.each(OFFLINE)('are not opened by %s (%#)', (...args) => {
    const { status, stderr, trace } = traced(args);
    expect(status, stderr).toBe(0);
    expect(trace).not.toContain('AF_INET');
  });

  it('are opened by a worker', async () => {
    expect(traced(await online()).trace).toContain('AF_INET');
  });
});
