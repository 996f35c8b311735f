import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { PACKAGE_ROOT } from '../../src/base/paths.js';
import { readResult } from '../../src/batch/result.js';
import { scratch } from '../support/environment.js';

const FIXTURE = join(PACKAGE_ROOT, 'test', 'fixtures', 'batch-v1');
const stored = readFileSync(join(FIXTURE, 'result.json'), 'utf8');

function readText(text: string) {
  const folder = scratch();
  writeFileSync(join(folder, 'result.json'), text);
  return readResult(folder);
}

it('reads a result of format 1 in full', async () => {
  expect(await readResult(FIXTURE)).toEqual({ ...JSON.parse(stored), formatVersion: 1 });
});

it('takes a damaged result for none', async () => {
  expect(await readText(stored.slice(0, 200))).toBeUndefined();
  expect(await readText(stored.replace('"muc"', '"mud"'))).toBeUndefined();
});

it('refuses a result of a newer format', async () => {
  await expect(readText('{"formatVersion": 2}')).rejects.toThrow('result format 2 is newer');
});
