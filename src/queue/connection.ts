import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Redis } from 'ioredis';
import { CorefError } from '../base/errors.js';
import { PACKAGE_ROOT } from '../base/paths.js';

const RECONNECT_MS = 1000;

export interface Connection {
  bullmq: typeof import('bullmq');
  redis: Redis;
  /** Holds the package's version, so that a job never runs on other code than its submitter's. */
  queueName: string;
  /** Host and port, without the password. */
  address: string;
}

function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed?.hostname || !['redis:', 'rediss:'].includes(parsed.protocol)) {
    throw new CorefError('BAD_OPTION', '--queue takes a URL such as redis://HOST:6379');
  }
  return parsed.host;
}

async function loadLibraries() {
  try {
    return await Promise.all([import('bullmq'), import('ioredis')]);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new CorefError('QUEUE', '--queue needs two more packages: npm install bullmq ioredis');
  }
}

/** Fails at once if Redis is not there; a connection lost later is tried `reconnects` times. */
export async function connect(url: string, reconnects: number): Promise<Connection> {
  const address = addressOf(url);
  const [bullmq, { Redis }] = await loadLibraries();
  let connected = false;
  let cause: Error | undefined;
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: (attempt) => (connected && attempt <= reconnects ? RECONNECT_MS : null),
  });
  redis.on('error', (error: Error) => (cause ??= error));
  try {
    await redis.connect();
    // A database that does not exist is reported, but leaves the connection open on another.
    if (cause) throw cause;
  } catch (error) {
    redis.disconnect();
    const { message, code } = (cause ?? error) as NodeJS.ErrnoException;
    throw new CorefError('QUEUE', `cannot use Redis at ${address}: ${message || code}`);
  }
  connected = true;
  const manifest = readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8');
  const { version } = JSON.parse(manifest) as { version: string };
  return { bullmq, redis, address, queueName: `coref-${version}` };
}
