import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { CorefError } from '../base/errors.js';
import { ABLATIONS, SETTINGS } from '../document/setting.js';
import { METRICS, SCORERS } from '../score/counts.js';

export const RESULT_FORMAT = 1;
export const RESULT_FILE = 'result.json';

const measure = v.object({ recall: v.number(), precision: v.number(), f1: v.number() });
const scores = v.object({
  ...v.entriesFromList(METRICS, measure),
  conll: v.number(),
  scorer: v.picklist(SCORERS),
});
const withBaselines = v.object({ system: scores, singletons: scores, allInOne: scores });
const warning = v.object({
  code: v.string(),
  message: v.string(),
  file: v.optional(v.string()),
  line: v.optional(v.number()),
});
const common = {
  formatVersion: v.literal(RESULT_FORMAT),
  fingerprint: v.string(),
  warnings: v.array(warning),
};
const scored = {
  ...common,
  language: v.string(),
  setting: v.picklist(SETTINGS),
  seed: v.number(),
  test: v.object({ conll: withBaselines, semeval: withBaselines }),
};

const schema = v.variant('kind', [
  v.object({
    kind: v.literal('base'),
    ...common,
    languages: v.array(v.string()),
    trainingSeconds: v.number(),
  }),
  v.object({
    kind: v.literal('cell'),
    ...scored,
    without: v.optional(v.picklist(ABLATIONS)),
    devel: scores,
    trainingSeconds: v.number(),
  }),
  v.object({ kind: v.literal('portability'), ...scored, modelLanguage: v.string() }),
]);

/** What a finished job leaves in its folder. */
export type Result = v.InferOutput<typeof schema>;
export type CellResult = Extract<Result, { kind: 'cell' }>;
export type PortabilityResult = Extract<Result, { kind: 'portability' }>;
export type TestScores = CellResult['test'];

/**
 * Undefined when the folder has no usable result, so that its job runs again. A result from a newer
 * format is refused instead, because running again would overwrite it.
 */
export async function readResult(folder: string): Promise<Result | undefined> {
  const file = join(folder, RESULT_FILE);
  const stored: unknown = await readFile(file, 'utf8')
    .then(JSON.parse)
    .catch(() => undefined);
  if (
    v.is(v.object({ formatVersion: v.number() }), stored) &&
    stored.formatVersion > RESULT_FORMAT
  ) {
    throw new CorefError(
      'BAD_INPUT',
      `result format ${stored.formatVersion} is newer than this version of coref reads (${RESULT_FORMAT}); upgrade, or choose another --out`,
      { file },
    );
  }
  const parsed = v.safeParse(schema, stored);
  return parsed.success ? parsed.output : undefined;
}
