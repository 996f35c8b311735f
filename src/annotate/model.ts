import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { settleFolder, writeFolderAtomic } from '../base/atomic.js';
import { CorefError } from '../base/errors.js';
import { BUNDLED_MODELS } from '../base/paths.js';
import { termsOf } from '../base/terms.js';
import type { LemmaModel } from './lemmas.js';
import type { ParserModel } from './parser.js';
import type { SplitterModel } from './splitter.js';

const KIND = 'coref-annotator';
const FORMAT_VERSION = 1;
const CARD = 'card.json';
const REMEDY = 'To do without them, run "coref train-annotator" on a treebank that you may use.';
const FILES = [
  'network.onnx',
  'features.bin',
  'splitter.bin',
  'lemmas.bin',
  'tables.json',
] as const;
type Files = Record<(typeof FILES)[number], Uint8Array>;

const CardSchema = v.object({
  language: v.string(),
  /** Whether the network reads the word vectors of the language's bundled lexicon. */
  usesLexicon: v.boolean(),
  data: v.array(
    v.object({
      source: v.string(),
      licence: v.string(),
      tokens: v.optional(v.number()),
      nonCommercial: v.optional(v.boolean()),
    }),
  ),
  /** Absent where the data's licences were not stated. */
  nonCommercial: v.optional(v.boolean()),
  command: v.string(),
  epochs: v.number(),
  seed: v.number(),
  /** Percentages, by the name of the data that they were measured on. */
  scores: v.record(v.string(), v.record(v.string(), v.number())),
});

const StoredCardSchema = v.object({
  ...CardSchema.entries,
  files: v.record(v.string(), v.object({ bytes: v.number(), sha256: v.string() })),
});

export type AnnotatorCard = v.InferOutput<typeof CardSchema>;

export interface AnnotatorModel {
  card: AnnotatorCard;
  splitter: SplitterModel;
  parser: ParserModel;
  lemmas: LemmaModel;
}

type Tables = Pick<ParserModel, 'labels'> &
  Pick<SplitterModel, 'endings'> &
  Pick<LemmaModel, 'edits'>;

export const bundledAnnotatorFolder = (code: string): string =>
  join(BUNDLED_MODELS, code, 'annotator');

const digestOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');
const bytesOf = (array: Int8Array | Int32Array) => new Uint8Array(array.slice().buffer);
const badModel = (file: string, reason: string) => new CorefError('BAD_MODEL', reason, { file });

export const isAnnotatorCard = (text: string): boolean => text.includes(`"${KIND}"`);

/** Refuses a folder that holds another kind of model, whose card an annotator's would replace. */
export async function checkAnnotatorTarget(folder: string): Promise<void> {
  const card = await readFile(join(folder, CARD), 'utf8').catch(() => undefined);
  if (card === undefined || isAnnotatorCard(card)) return;
  const reason = 'the folder holds a model that is not an annotator; choose another';
  throw new CorefError('BAD_OPTION', reason, { file: folder });
}

export function saveAnnotator(folder: string, model: AnnotatorModel): Promise<void> {
  const { card, splitter, parser, lemmas } = model;
  const tables: Tables = { labels: parser.labels, endings: splitter.endings, edits: lemmas.edits };
  const contents: Files = {
    'network.onnx': parser.network,
    'features.bin': parser.vocabulary,
    'splitter.bin': bytesOf(splitter.weights),
    'lemmas.bin': bytesOf(lemmas.rules),
    'tables.json': Buffer.from(JSON.stringify(tables)),
  };
  const files = Object.fromEntries(
    FILES.map((name) => [name, { bytes: contents[name].length, sha256: digestOf(contents[name]) }]),
  );
  const stored = {
    kind: KIND,
    formatVersion: FORMAT_VERSION,
    ...card,
    terms: termsOf(card.data, REMEDY),
    files,
  };
  return writeFolderAtomic(folder, { ...contents, [CARD]: `${JSON.stringify(stored, null, 2)}\n` });
}

export async function readAnnotatorCard(
  folder: string,
): Promise<v.InferOutput<typeof StoredCardSchema>> {
  await settleFolder(folder);
  const file = join(folder, CARD);
  const text = await readFile(file, 'utf8').catch(() => {
    throw badModel(
      folder,
      `no annotator here (cannot read ${CARD}); make one with coref train-annotator`,
    );
  });
  let stored: { kind?: unknown; formatVersion?: unknown } | null;
  try {
    stored = JSON.parse(text) as typeof stored;
  } catch {
    throw badModel(file, 'the card is truncated or is not JSON');
  }
  if (stored?.kind !== KIND) throw badModel(file, 'this is not the card of an annotator');
  if (stored.formatVersion !== FORMAT_VERSION) {
    const advice =
      Number(stored.formatVersion) > FORMAT_VERSION ? 'upgrade coref' : 'train it again';
    const versions = `${String(stored.formatVersion)}, and this coref reads ${FORMAT_VERSION}`;
    throw badModel(file, `the annotator has format version ${versions}; ${advice}`);
  }
  const card = v.safeParse(StoredCardSchema, stored);
  if (card.success) return card.output;
  throw badModel(file, `the card's "${v.getDotPath(card.issues[0])}" is missing or wrong`);
}

export async function readAnnotator(folder: string, code: string): Promise<AnnotatorModel> {
  const { files, ...card } = await readAnnotatorCard(folder);
  if (card.language !== code) {
    throw badModel(folder, `this annotator is for "${card.language}", not "${code}"`);
  }
  const contents = {} as Files;
  for (const name of FILES) {
    const file = join(folder, name);
    const bytes = await readFile(file).catch(() => {
      throw badModel(file, 'this part of the annotator is missing or unreadable');
    });
    if (bytes.length < files[name]?.bytes) {
      throw badModel(file, `truncated: it has ${bytes.length} of ${files[name].bytes} bytes`);
    }
    if (digestOf(bytes) !== files[name]?.sha256) {
      throw badModel(file, 'damaged, or from another annotator: it does not match the card');
    }
    contents[name] = new Uint8Array(bytes);
  }
  const { labels, endings, edits } = JSON.parse(
    new TextDecoder().decode(contents['tables.json']),
  ) as Tables;
  return {
    card,
    splitter: { weights: new Int8Array(contents['splitter.bin'].buffer), endings },
    parser: { network: contents['network.onnx'], vocabulary: contents['features.bin'], labels },
    lemmas: { edits, rules: new Int32Array(contents['lemmas.bin'].buffer) },
  };
}
