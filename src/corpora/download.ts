import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, open, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import retry, { AbortError } from 'p-retry';
import { fileError } from '../base/atomic.js';
import { CorefError, type WarningHandler } from '../base/errors.js';

export interface DownloadOptions {
  /** The pause before the first retry; it doubles each time. */
  retryMilliseconds?: number;
  /** How long the host may stay silent. */
  stallMilliseconds?: number;
  onWarning?: WarningHandler;
}

const RETRIES = 4;
/** Far above any listed file, so that a faulty host cannot fill the disk. */
const LARGEST_FILE = 500 * 2 ** 20;

const sizeOf = (path: string): Promise<number | undefined> =>
  stat(path).then(
    ({ size }) => size,
    () => undefined,
  );

/** The hash that git gives a file's content; undefined if there is no such file. */
async function blobHash(path: string): Promise<string | undefined> {
  const size = await sizeOf(path);
  if (size === undefined) return undefined;
  const hash = createHash('sha1').update(`blob ${size}\0`);
  for await (const block of createReadStream(path)) hash.update(block as Buffer);
  return hash.digest('hex');
}

function checkStatus({ ok, status }: Response): void {
  if (ok) return;
  const message = `the host answered with status ${status}`;
  throw status >= 500 || [408, 416, 429].includes(status)
    ? new Error(message)
    : new AbortError(message);
}

/** Fetches what `partial` still lacks, or all of it again if the host cannot resume. */
async function continueDownload(url: string, partial: string, stallMilliseconds: number) {
  const controller = new AbortController();
  const stall = setTimeout(
    () => controller.abort(new Error('the host stopped answering')),
    stallMilliseconds,
  );
  try {
    let size = (await sizeOf(partial)) ?? 0;
    // A range of a compressed reply would not count the file's own bytes.
    const headers =
      size > 0 ? { range: `bytes=${size}-`, 'accept-encoding': 'identity' } : undefined;
    const response = await fetch(url, { headers, signal: controller.signal });
    if (response.status === 416) await rm(partial, { force: true });
    checkStatus(response);
    if (response.status !== 206) size = 0;
    const file = await open(partial, size > 0 ? 'a' : 'w');
    try {
      for await (const block of (response.body ?? []) as AsyncIterable<Uint8Array>) {
        stall.refresh();
        if ((size += block.length) > LARGEST_FILE)
          throw new AbortError('the reply is far too large');
        await file.appendFile(block);
      }
    } finally {
      await file.close();
    }
  } finally {
    clearTimeout(stall);
    controller.abort();
  }
}

/** `fetch` hides the reason in `cause`, and throws TypeErrors, which p-retry takes for bugs. */
function asRetryable(error: unknown, path: string): unknown {
  if (error instanceof TypeError) {
    const cause = error.cause as NodeJS.ErrnoException | undefined;
    return new Error(cause?.message || cause?.code || error.message);
  }
  const fault = fileError(error, path, 'write');
  return fault instanceof CorefError ? new AbortError(fault) : fault;
}

/** Makes `path` hold the file with this git blob hash, fetching it unless it already does. */
export async function download(
  url: string,
  path: string,
  hash: string,
  options: DownloadOptions = {},
): Promise<void> {
  const { retryMilliseconds = 500, stallMilliseconds = 30_000, onWarning } = options;
  const partial = `${path}.part`;
  const attempt = async (): Promise<void> => {
    if ((await blobHash(path)) === hash) return;
    await mkdir(dirname(path), { recursive: true });
    await continueDownload(url, partial, stallMilliseconds);
    if ((await blobHash(partial)) === hash) return rename(partial, path);
    await rm(partial);
    throw new Error(`the reply does not have the pinned hash ${hash}`);
  };
  try {
    await retry(
      () =>
        attempt().catch((error: unknown) => {
          throw asRetryable(error, path);
        }),
      {
        retries: RETRIES,
        minTimeout: retryMilliseconds,
        onFailedAttempt({ error, retriesLeft }) {
          if (retriesLeft > 0)
            onWarning?.({ code: 'retry', message: `${error.message}; trying again`, file: url });
        },
      },
    );
  } catch (error) {
    if (error instanceof CorefError) throw error;
    throw new CorefError('DOWNLOAD', `cannot download: ${(error as Error).message}`, { file: url });
  }
}
