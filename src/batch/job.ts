import * as v from 'valibot';
import { CorefError } from '../base/errors.js';
import { ABLATIONS, SETTINGS } from '../document/setting.js';

const corpus = { language: v.string(), train: v.string(), devel: v.optional(v.string()) };
const common = {
  /** Its folder within the batch, such as `de/closed-gold/seed-1`. */
  name: v.string(),
  fingerprint: v.string(),
  codeVersion: v.string(),
  folder: v.string(),
  seed: v.number(),
  demonstration: v.boolean(),
};
const scored = { ...common, language: v.string(), setting: v.picklist(SETTINGS), test: v.string() };

const schema = v.variant('kind', [
  v.object({
    kind: v.literal('base'),
    ...common,
    corpora: v.array(v.object(corpus)),
    lexicon: v.optional(v.string()),
  }),
  v.object({
    kind: v.literal('cell'),
    ...scored,
    ...corpus,
    without: v.optional(v.picklist(ABLATIONS)),
    /** As for `trainModel`: a model's folder, false for none, or absent for the bundled one. */
    base: v.optional(v.union([v.string(), v.literal(false)])),
    lexicon: v.optional(v.string()),
  }),
  v.object({
    kind: v.literal('portability'),
    ...scored,
    modelLanguage: v.string(),
    model: v.string(),
  }),
]);

/** One unit of a batch as plain JSON with absolute paths, so that any process can run it. */
export type Job = v.InferOutput<typeof schema>;
export type JobOf<Kind extends Job['kind']> = Extract<Job, { kind: Kind }>;

export type CorpusFiles = JobOf<'base'>['corpora'][number];

/** Somewhere to run jobs. `run` resolves once the result is stored, and rejects if the job fails. */
export interface JobRunner {
  /** How many runs may be in flight. */
  concurrency: number;
  run(job: Job): Promise<void>;
  close(): Promise<void>;
}

export function parseJob(data: unknown): Job {
  const parsed = v.safeParse(schema, data);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new CorefError(
    'QUEUE',
    `not a batch job: ${v.getDotPath(issue) ?? 'value'}: ${issue.message}`,
  );
}

/** A copy of the job with every path that it reads or writes converted. */
export function mapJobPaths(job: Job, convert: (path: string) => string): Job {
  const optional = (path?: string) => (path === undefined ? undefined : convert(path));
  const files = <Files extends CorpusFiles>(own: Files): Files => ({
    ...own,
    train: convert(own.train),
    devel: optional(own.devel),
  });
  const folder = convert(job.folder);
  switch (job.kind) {
    case 'base':
      return { ...job, folder, corpora: job.corpora.map(files), lexicon: optional(job.lexicon) };
    case 'cell': {
      const base = job.base === false ? false : optional(job.base);
      return {
        ...files(job),
        folder,
        test: convert(job.test),
        base,
        lexicon: optional(job.lexicon),
      };
    }
    case 'portability':
      return { ...job, folder, test: convert(job.test), model: convert(job.model) };
  }
}
