import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { afterEach } from 'vitest';
import { scratch } from '../support/environment.js';

/** For `describe.skipIf(!hasRedis)`. */
export const hasRedis = spawnSync('redis-server', ['--version']).status === 0;

const children: ChildProcess[] = [];
afterEach(() => {
  for (const child of children.splice(0)) child.kill('SIGKILL');
});

/** Starts a program that is killed after the test. */
export function launch(program: string, args: string[], cwd = scratch()) {
  const child = spawn(program, args, { cwd, env: { ...process.env, COREF_DATA: '' } });
  children.push(child);
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const exited = once(child, 'close').then(([status]) => status as number | null);
  const kill = (signal: NodeJS.Signals = 'SIGKILL') => (child.kill(signal), exited);
  return { output, exited, kill };
}

export async function until(condition: () => unknown) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 20));
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function startRedis(port?: number, extra: string[] = []) {
  port ??= await freePort();
  const args = ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', ...extra];
  const server = launch('redis-server', args);
  await until(() => server.output.stdout.includes('Ready to accept connections'));
  return { url: `redis://127.0.0.1:${port}`, port, kill: server.kill };
}
