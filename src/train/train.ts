import sumBy from 'lodash/sumBy.js';
import type { Language } from '../../languages/contract.js';
import { CorefError, type WarningHandler } from '../base/errors.js';
import { tokensOf, type Document } from '../document/document.js';
import { hasOnlyWords } from '../document/layers.js';
import { isOpen, type Ablation, type Setting } from '../document/setting.js';
import { Lexicon } from '../lexicon/lexicon.js';
import { MODEL_FORMAT, type Card, type Credit } from '../model/card.js';
import { BUNDLED_BASE } from '../model/locations.js';
import { loadModel, type Model } from '../model/store.js';
import { holdOut } from './corpus.js';
import { corpusCredits, distinctCredits, SAMPLE_CREDIT } from './credits.js';
import type { Corpus } from './examples.js';
import type { Progress } from './fit.js';
import { trainStages } from './stages.js';

export type { Progress } from './fit.js';

export interface TrainingData {
  language: Language;
  train: Document[];
  /** Held out from `train` if absent. */
  devel?: Document[];
  /** For an open setting; the bundled one by default. */
  lexicon?: Lexicon;
}

interface RunOptions {
  seed?: number;
  /** For the card: the data is the bundled sample, and the command that repeats this run. */
  demonstration?: boolean;
  command?: string;
  onProgress?: (progress: Progress) => void;
  onWarning?: WarningHandler;
}

export interface TrainOptions extends TrainingData, RunOptions {
  setting: Setting;
  without?: Ablation[];
  /** For an open setting: the weights to start from, the bundled ones by default; `false` for none. */
  base?: Model | false;
}

const DEFAULT_SEED = 1;

function checkDocuments(documents: Document[], part: string, setting: Setting): void {
  const { file } = documents[0] ?? {};
  if (!documents.some(({ entities }) => entities.length > 0)) {
    const cause = documents.some(({ sentences }) => sentences.length > 0)
      ? 'marks no mentions'
      : 'has no annotated documents';
    throw new CorefError('BAD_INPUT', `the ${part} data ${cause}`, { file });
  }
  const bare = documents.find((document) => hasOnlyWords(document, setting));
  if (!bare) return;
  const reason = `document "${bare.id}" has only words, and the annotator is an outside resource that ${setting} may not use; choose an open setting, or fill the columns first with "coref annotate"`;
  throw new CorefError('BAD_INPUT', reason, bare);
}

function corpusOf(data: TrainingData, setting: Setting): Corpus {
  const { language, devel } = data;
  checkDocuments(data.train, 'training', setting);
  if (devel) checkDocuments(devel, 'devel', setting);
  const lexicon = isOpen(setting) ? (data.lexicon ?? Lexicon.bundled(language.code)) : undefined;
  return { language, lexicon, ...(devel ? { train: data.train, devel } : holdOut(data.train)) };
}

function lexiconCredits({ lexicon }: Corpus): Credit[] {
  return (
    lexicon?.credits.map(({ source, licence }) => ({
      source,
      licence,
      nonCommercial: false,
      use: 'lexicon',
    })) ?? []
  );
}

type Identity = Pick<Card, 'kind' | 'language' | 'setting' | 'without'>;

async function trainOn(
  corpora: Corpus[],
  identity: Identity,
  base: Model | undefined,
  options: RunOptions,
): Promise<Model> {
  const {
    seed = DEFAULT_SEED,
    demonstration = false,
    command = '',
    onProgress,
    onWarning,
  } = options;
  const { kind, language, setting, without } = identity;
  const { features, thresholds, devel, ...stages } = await trainStages(corpora, {
    setting,
    without,
    seed,
    base,
    vectors: kind !== 'base',
    onProgress,
    onWarning,
  });
  const train = corpora.flatMap((corpus) => corpus.train);
  const inherited = base?.card.credits.map((credit): Credit =>
    credit.use === 'training' ? { ...credit, use: 'transfer' } : credit,
  );
  const card: Card = {
    format: MODEL_FORMAT,
    ...identity,
    demonstration,
    conventions: { tokens: language, text: language },
    seed,
    command,
    credits: distinctCredits([
      ...(demonstration ? [SAMPLE_CREDIT] : corpusCredits(train, 'training')),
      ...corpora.flatMap(lexiconCredits),
      ...(inherited ?? []),
    ]),
    outside: {
      lexicon: isOpen(setting),
      transfer: base !== undefined || corpora.length > 1,
      annotator: false,
    },
    data: {
      trainDocuments: train.length,
      trainTokens: sumBy(train, (document) => tokensOf(document).length),
      develDocuments: sumBy(corpora, (corpus) => corpus.devel.length),
    },
    devel,
    thresholds,
    features,
    files: {},
  };
  return { card, ...stages, lexicon: kind === 'base' ? undefined : corpora[0].lexicon };
}

/** Trains the model of one language and setting. The same data and seed give the same bytes. */
export async function trainModel(options: TrainOptions): Promise<Model> {
  const { language, setting, without = [] } = options;
  if (!isOpen(setting) && (options.base || options.lexicon)) {
    throw new CorefError(
      'BAD_OPTION',
      `a lexicon and base weights are outside resources, which ${setting} may not use`,
    );
  }
  const corpus = corpusOf(options, setting);
  const base =
    isOpen(setting) && options.base !== false
      ? (options.base ?? (await loadModel(BUNDLED_BASE)))
      : undefined;
  if (base && !isOpen(base.card.setting))
    throw new CorefError(
      'BAD_MODEL',
      'base weights must be those of an open model; "coref pretrain" writes them',
    );
  return trainOn(
    [corpus],
    { kind: 'columns', language: language.code, setting, without },
    base,
    options,
  );
}

/** Trains on several languages at once, for open models to start from. It reads predicted columns only. */
export async function pretrainModel(
  data: TrainingData[],
  options: RunOptions = {},
): Promise<Model> {
  const setting = 'open-regular';
  const language = data.map((corpus) => corpus.language.code).join(',');
  return trainOn(
    data.map((corpus) => corpusOf(corpus, setting)),
    { kind: 'base', language, setting, without: [] },
    undefined,
    options,
  );
}
