import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { download } from '../../src/corpora/download.js';
import { scratch } from '../support/environment.js';
import { blobHash, serve } from './mirror.js';

const BODY = '0123456789'.repeat(10);

const whole = (_, response) => response.end(BODY);
const corrupt = (_, response) => response.end(BODY.replace('5', 'x'));
const silent = () => {};
const status = (code: number) => (_, response) => response.writeHead(code).end();
const rest = (request, response) =>
  response.writeHead(206).end(BODY.slice(parseInt(request.headers.range.slice(6))));
/** Hangs up once the first bytes have reached the disk. */
const cutOff = (_, response, folder) => {
  response.writeHead(200, { 'content-length': BODY.length }).write(BODY.slice(0, 40));
  const timer = setInterval(() => {
    if (!contentsOf(folder)['file.part']) return;
    clearInterval(timer);
    response.destroy();
  }, 10);
};

const contentsOf = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

/** Answers each request with the next reply, and the last one from then on. */
async function attempt(replies, files: Record<string, string> = {}) {
  const ranges = [];
  const folder = scratch();
  const url = await serve((request, response) => {
    ranges.push(request.headers.range);
    replies[Math.min(ranges.length, replies.length) - 1](request, response, folder);
  });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const options = {
    retryMilliseconds: 1,
    stallMilliseconds: replies.includes(silent) ? 1500 : undefined,
  };
  const error = await download(`${url}/file`, join(folder, 'file'), blobHash(BODY), options).catch(
    (e) => e,
  );
  return { ranges, error, left: contentsOf(folder) };
}

describe('download', () => {
  it.each([
    ['resumes a reply that was cut off', [cutOff, rest], {}, [undefined, 'bytes=40-']],
    ['starts again if the host cannot resume', [cutOff, whole], {}, [undefined, 'bytes=40-']],
    ['resumes after a kill', [rest], { 'file.part': '01234' }, ['bytes=5-']],
    ['discards a bad beginning', [rest, whole], { 'file.part': 'xx' }, ['bytes=2-', undefined]],
    [
      'discards an overlong one',
      [status(416), whole],
      { 'file.part': BODY + 'x' },
      ['bytes=101-', undefined],
    ],
    [
      'retries a corrupt reply and a busy host',
      [corrupt, status(503), whole],
      {},
      [undefined, undefined, undefined],
    ],
    ['retries a silent host', [silent, whole], {}, [undefined, undefined]],
    ['asks for nothing that it has', [whole], { file: BODY }, []],
    ['replaces a damaged copy', [whole], { file: 'damaged' }, [undefined]],
  ])('%s', async (_, replies, files, ranges) => {
    expect(await attempt(replies, files)).toEqual({
      ranges,
      error: undefined,
      left: { file: BODY },
    });
  });

  it('gives up on a file that is always corrupt, and keeps none of it', async () => {
    const { ranges, error, left } = await attempt([corrupt]);
    expect([ranges.length, error.code, left]).toEqual([5, 'DOWNLOAD', {}]);
    expect(error.message).toMatch(/\/file: cannot download: .*pinned hash/);
  });

  it('does not retry a missing file', async () => {
    const { ranges, error } = await attempt([status(404)]);
    expect([ranges.length, error.reason]).toEqual([
      1,
      'cannot download: the host answered with status 404',
    ]);
  });
});
