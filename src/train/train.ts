import sumBy from 'lodash/sumBy.js';
import type { Language } from '../../languages/contract.js';
import { CorefError, type WarningHandler } from '../base/errors.js';
import { tokensOf, type Document } from '../document/document.js';
import { checkNotOnlyWords } from '../document/layers.js';
import { isOpen, type Ablation, type Setting } from '../document/setting.js';
import { Lexicon } from '../lexicon/lexicon.js';
import { MODEL_FORMAT, type Card, type Credit } from '../model/card.js';
import { BUNDLED_BASE } from '../model/locations.js';
import { loadModel, type Model } from '../model/store.js';
import { annotateMissing } from './annotation.js';
import { holdOut } from './corpus.js';
import { corpusCredits, distinctCredits, SAMPLE_CREDIT } from './credits.js';
import type { Corpus } from './examples.js';
import type { Progress } from './fit.js';
import { trainStages, type StagesOptions } from './stages.js';

export type { Progress } from './fit.js';

export interface TrainingData {
  language: Language;
  train: Document[];
  /** Held out from `train` if absent. */
  devel?: Document[];
  /** For an open setting; the bundled one by default. */
  lexicon?: Lexicon;
  /** The folder of the annotator for documents without trees; the bundled one by default. */
  annotator?: string;
  /** The credits of the annotator that filled the columns, if one did beforehand. */
  annotatedWith?: Credit[];
}

interface RunOptions extends Pick<StagesOptions, 'adjust'> {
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
  /** For an open setting: other languages' documents to train on alongside. Their devel is unused. */
  companions?: TrainingData[];
  /** The code of the companion whose idea of a mention to follow on plain text. */
  textConvention?: string;
}

type Source = Corpus & Pick<TrainingData, 'annotatedWith'>;

const DEFAULT_SEED = 1;

function checkDocuments(documents: Document[], part: string, setting: Setting): void {
  if (!documents.some(({ entities }) => entities.length > 0)) {
    const cause = documents.some(({ sentences }) => sentences.length > 0)
      ? 'marks no mentions'
      : 'has no annotated documents';
    throw new CorefError('BAD_INPUT', `the ${part} data ${cause}`, { file: documents[0]?.file });
  }
  for (const document of documents) checkNotOnlyWords(document, setting);
}

async function sourceOf(data: TrainingData, setting: Setting): Promise<Source> {
  const { language, annotatedWith } = data;
  checkDocuments(data.train, 'training', setting);
  if (data.devel) checkDocuments(data.devel, 'devel', setting);
  const { train, devel } = data.devel
    ? { train: data.train, devel: data.devel }
    : holdOut(data.train);
  if (!isOpen(setting)) return { language, train, devel };
  const annotated = await annotateMissing([train, devel], language, setting, data.annotator);
  const parts = annotated?.parts ?? [train, devel];
  const lexicon = data.lexicon ?? Lexicon.bundled(language.code);
  return {
    language,
    lexicon,
    train: parts[0],
    devel: parts[1],
    annotatedWith: annotated?.credits ?? annotatedWith,
  };
}

function creditsOf(
  { train, lexicon, annotatedWith = [] }: Source,
  demonstration: boolean,
): Credit[] {
  const resources = lexicon?.credits.map(({ source, licence }): Credit => ({
    source,
    licence,
    nonCommercial: false,
    use: 'lexicon',
  }));
  return [
    ...(demonstration ? [SAMPLE_CREDIT] : corpusCredits(train, 'training')),
    ...annotatedWith,
    ...(resources ?? []),
  ];
}

type Identity = Pick<Card, 'kind' | 'language' | 'setting' | 'without' | 'conventions'>;

async function trainOn(
  sources: Source[],
  identity: Identity,
  base: Model | undefined,
  options: RunOptions,
): Promise<Model> {
  const {
    seed = DEFAULT_SEED,
    demonstration = false,
    command = '',
    adjust,
    onProgress,
    onWarning,
  } = options;
  const { kind, setting, without } = identity;
  const { features, thresholds, devel, ...stages } = await trainStages(sources, {
    setting,
    without,
    seed,
    base,
    pretraining: kind === 'base',
    adjust,
    onProgress,
    onWarning,
  });
  const train = sources.flatMap((source) => source.train);
  const inherited = base?.card.credits.map((credit): Credit =>
    credit.use === 'training' ? { ...credit, use: 'transfer' } : credit,
  );
  const credits = distinctCredits([
    ...sources.flatMap((source) => creditsOf(source, demonstration)),
    ...(inherited ?? []),
  ]);
  const card: Card = {
    format: MODEL_FORMAT,
    ...identity,
    demonstration,
    seed,
    command,
    credits,
    outside: {
      lexicon: isOpen(setting),
      transfer: base !== undefined || sources.length > 1,
      annotator: credits.some(({ use }) => use === 'annotator'),
    },
    data: {
      trainDocuments: train.length,
      trainTokens: sumBy(train, (document) => tokensOf(document).length),
      develDocuments: sumBy(sources, (source) => source.devel.length),
    },
    devel,
    thresholds,
    features,
    files: {},
  };
  return { card, ...stages, lexicon: kind === 'base' ? undefined : sources[0].lexicon };
}

/** Trains the model of one language and setting. The same data and seed give the same bytes. */
export async function trainModel(options: TrainOptions): Promise<Model> {
  const { setting, without = [], companions = [] } = options;
  const { code } = options.language;
  if (!isOpen(setting) && (options.base || options.lexicon || companions.length > 0)) {
    throw new CorefError(
      'BAD_OPTION',
      `a lexicon and other languages are outside resources, which ${setting} may not use`,
    );
  }
  const sources = [await sourceOf(options, setting)];
  for (const companion of companions)
    sources.push({ ...(await sourceOf(companion, setting)), devel: [], companion: true });
  const base =
    isOpen(setting) && options.base !== false
      ? (options.base ?? (await loadModel(BUNDLED_BASE)))
      : undefined;
  if (base && !isOpen(base.card.setting))
    throw new CorefError(
      'BAD_MODEL',
      'base weights must be those of an open model; "coref pretrain" writes them',
    );
  const conventions = { tokens: code, text: options.textConvention ?? code };
  return trainOn(
    sources,
    {
      kind: sources[0].annotatedWith ? 'text' : 'columns',
      language: code,
      setting,
      without,
      conventions,
    },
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
  const sources: Source[] = [];
  for (const corpus of data) sources.push(await sourceOf(corpus, setting));
  const codes = data.map(({ language }) => language.code);
  const conventions = { tokens: codes[0], text: codes[0] };
  return trainOn(
    sources,
    { kind: 'base', language: codes.join(','), setting, without: [], conventions },
    undefined,
    options,
  );
}
