import * as v from 'valibot';
import { CorefError } from '../base/errors.js';
import { ABLATIONS, SETTINGS } from '../document/setting.js';

export const MODEL_FORMAT = 1;

const names = v.array(v.string());

const CreditSchema = v.object({
  source: v.string(),
  licence: v.string(),
  /** Null where the licence is not known. */
  nonCommercial: v.nullable(v.boolean()),
  /** The part that it played. */
  use: v.picklist(['training', 'transfer', 'lexicon', 'annotator']),
});

const ThresholdsSchema = v.object({
  /** The log-odds that an entity needs over "new entity" for a mention to join it. */
  link: v.number(),
  /** The detector's least probability for a mention to be ranked, to stay in a chain, and to stay alone. */
  candidate: v.number(),
  linked: v.number(),
  singleton: v.number(),
});

const CardSchema = v.object({
  format: v.literal(MODEL_FORMAT),
  /** `columns` reads a file's own layers, `text` the annotator's, and `base` is only trained further. */
  kind: v.picklist(['columns', 'text', 'base']),
  language: v.string(),
  setting: v.picklist(SETTINGS),
  without: v.array(v.picklist(ABLATIONS)),
  /** Trained on the bundled sample, and so of no real use. */
  demonstration: v.boolean(),
  /** Whose idea of a mention to follow on tokenised files and on plain text, by language code. */
  conventions: v.object({ tokens: v.string(), text: v.string() }),
  features: v.object({
    word: names,
    edge: names,
    pattern: names,
    mention: names,
    pair: names,
    entity: names,
  }),
  thresholds: ThresholdsSchema,
  seed: v.number(),
  command: v.string(),
  /** Every resource that shaped the weights. A closed model has only `training` entries. */
  credits: v.array(CreditSchema),
  outside: v.object({ lexicon: v.boolean(), transfer: v.boolean(), annotator: v.boolean() }),
  data: v.object({
    trainDocuments: v.number(),
    trainTokens: v.number(),
    develDocuments: v.number(),
  }),
  /** F1 in percent by the conll scorer, singletons counted. */
  devel: v.object({
    conll: v.number(),
    mentions: v.number(),
    candidateRecall: v.optional(v.number()),
  }),
  /** The same on the corpus's test set; bundled models only. */
  test: v.optional(v.object({ conll: v.number(), mentions: v.number() })),
  /** The SHA-256 of each of the model's files. */
  files: v.record(
    v.picklist([
      'detector.onnx',
      'detector.bin',
      'ranker.onnx',
      'ranker.bin',
      'second-pass.onnx',
      'second-pass.bin',
      'lexicon.bin',
    ]),
    v.string(),
  ),
});

export type Credit = v.InferOutput<typeof CreditSchema>;
export type Thresholds = v.InferOutput<typeof ThresholdsSchema>;
export type Card = v.InferOutput<typeof CardSchema>;

export function parseCard(text: string, file: string): Card {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new CorefError('BAD_MODEL', 'the card is not valid JSON; it may be cut short', { file });
  }
  if (v.is(v.object({ format: v.number() }), json) && json.format > MODEL_FORMAT) {
    const reason = `the model has format ${json.format}, and this release reads up to ${MODEL_FORMAT}; upgrade coref`;
    throw new CorefError('BAD_MODEL', reason, { file });
  }
  const result = v.safeParse(CardSchema, json);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new CorefError(
    'BAD_MODEL',
    `not a resolver's card: ${v.getDotPath(issue) ?? 'the file'}: ${issue.message}`,
    { file },
  );
}
