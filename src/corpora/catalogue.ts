import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { PACKAGE_ROOT } from '../base/paths.js';
import { FORMATS } from '../formats/source.js';

const sha1 = v.pipe(v.string(), v.regex(/^[\da-f]{40}$/));
const flag = v.optional(v.boolean());

const cleaningSchema = v.strictObject({
  /** Keeps the documents whose id matches this pattern, and names them by the match. */
  documentIds: v.optional(v.string()),
  /** Keeps the entities whose id matches this pattern. */
  entityIds: v.optional(v.string()),
  /** Keeps this many sentences of each document, where only those are annotated. */
  sentences: v.optional(v.number()),
  /** Leaves out documents with no mentions. */
  skipUnannotated: flag,
  /** The corpus's own tags and trees go in the gold columns. */
  goldAnnotation: flag,
  /** Empty nodes are dropped subjects, and stay as `_` tokens. */
  emptyNodes: flag,
  /** An apposition counts once: mentions that together make up another of their entity go. */
  outermostOnly: flag,
  /** Takes leading prepositions off mentions, and drops adverbs and clauses. */
  nounPhrasesOnly: flag,
});

const corpusSchema = v.strictObject({
  language: v.string(),
  name: v.string(),
  credit: v.string(),
  licence: v.string(),
  cautions: v.array(v.string()),
  repository: v.string(),
  commit: sha1,
  format: v.picklist(FORMATS),
  cleaning: cleaningSchema,
  /** Document ids, or the paths of whole files. Everything else is for training. */
  devel: v.array(v.string()),
  test: v.array(v.string()),
  /** Each file's path in the repository, and its git blob hash. */
  files: v.record(v.string(), sha1),
});

const catalogueSchema = v.object({ version: v.literal(1), corpora: v.array(corpusSchema) });

export type Cleaning = v.InferOutput<typeof cleaningSchema>;
export type PublicCorpus = v.InferOutput<typeof corpusSchema>;

export function publicCorpora(): PublicCorpus[] {
  const text = readFileSync(join(PACKAGE_ROOT, 'data', 'corpora.json'), 'utf8');
  return v.parse(catalogueSchema, JSON.parse(text)).corpora;
}

export function creditOf({ name, credit, licence, repository, commit }: PublicCorpus): string {
  const source = `https://github.com/${repository}/tree/${commit}`;
  return `${name} (${credit})\nLicence: ${licence}\nSource: ${source}\n`;
}
