import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readAll } from '../../src/formats/read.js';
import { METRICS } from '../../src/score/counts.js';
import { scoreDocuments } from '../../src/score/score.js';
import { hasShared, SHARED } from '../support/environment.js';

const FOLDER = join(SHARED, 'scorer');
const SCORER_OF = { 'v8.01': 'conll', 'v1.04': 'semeval', corefud: 'corefud' };
/** The Perl scorers cut their figures to two decimals. */
const TOLERANCE = 0.011;

/**
 * These are TC-A-4 with one span repeated in a second entity. The CorefUD scorer keeps the repeat;
 * we drop it on purpose, and so must give that scorer's figures for TC-A-4.
 */
const WITH_REPEAT = /(?<=exact-match\/TC-A-)[89]/;

const files = new Map();
function read(path: string) {
  if (!files.has(path)) files.set(path, readAll(join(FOLDER, path)));
  return files.get(path);
}

describe.skipIf(!hasShared)('the official scorers', () => {
  const cases = hasShared ? JSON.parse(readFileSync(join(FOLDER, 'expected.json'), 'utf8')) : [];
  for (const { key, response, scorer, match, singletons } of cases) {
    const twin = response.replace(WITH_REPEAT, '4');
    const { scores } = cases.find(
      (one) => one.response === twin && one.scorer === scorer && one.match === match,
    );
    it(`${response} under ${scorer} ${match ?? ''}${twin === response ? '' : ', less its repeat'}`, async () => {
      const options = { scorer: SCORER_OF[scorer], match, singletons };
      const ours = scoreDocuments(await read(key), await read(response), options);
      for (const [metric, figures] of Object.entries(scores)) {
        const { recall, precision, f1 } = ours[metric];
        const gaps = [recall, precision, f1].map((value, i) => Math.abs(value - figures[i]));
        const message = `${metric}: ${[recall, precision, f1]} for ${figures}`;
        expect(Math.max(...gaps), message).toBeLessThanOrEqual(TOLERANCE);
      }
    });
  }

  it.each(['ca.closed-regular', 'es.closed-gold'])(
    "UBIU's faulty %s answer is scored, with warnings",
    async (cell) => {
      const codes = new Set();
      const onWarning = ({ code }) => codes.add(code);
      const key = await read(`../benchmark/${cell.slice(0, 2)}.test.txt`);
      const response = await readAll(join(FOLDER, `systems-2010/${cell}.ubiu.txt`), { onWarning });
      const scores = scoreDocuments(key, response, { scorer: 'semeval', onWarning });
      for (const metric of METRICS) expect(scores[metric].f1).toBeGreaterThan(0);
      expect([...codes]).toContain('repeated-span');
      expect(codes.has('missing-document')).toBe(cell.startsWith('es'));
    },
  );
});
