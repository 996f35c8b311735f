import type { Language } from '../../languages/contract.js';
import { adapt } from '../adapt/adapt.js';
import type { WarningHandler } from '../base/errors.js';
import type { Document, Span } from '../document/document.js';
import { viewOf, type Ablation, type Setting } from '../document/setting.js';
import { contextOf, type Context } from '../features/context.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import type { Stage } from '../model/store.js';
import { Vocabulary } from '../network/vocabulary.js';
import type { Schedule } from './recipe.js';

export interface Corpus {
  language: Language;
  train: Document[];
  devel: Document[];
  lexicon?: Lexicon;
  /** Trained on beside the model's own language. */
  companion?: boolean;
}

/** A document as its setting shows it, with the right answer kept apart. */
export interface Labelled {
  context: Context;
  /** The mention boundaries that a gold setting gives. */
  given?: Span[];
  key: Span[][];
}

export interface ViewOptions {
  setting: Setting;
  without: Ablation[];
  onWarning?: WarningHandler;
}

export function labelled(
  corpus: Corpus,
  part: 'train' | 'devel',
  { setting, without, onWarning }: ViewOptions,
): Labelled[] {
  const { language, lexicon } = corpus;
  return corpus[part].map((document) => {
    const view = viewOf(document, setting, without);
    const key = document.entities.map(({ mentions }) =>
      mentions.map(({ first, last }) => ({ first, last })),
    );
    const context = contextOf(adapt(view, language, onWarning), language.code, lexicon);
    context.hidesVectors = corpus.companion;
    return {
      context,
      given: view.mentions,
      key,
    };
  });
}

/** The base's commonest features are kept even if this corpus lacks them: other text will have them. */
const INHERITED_FEATURES = 700;

export function vocabularyOf(
  examples: readonly { keys: Int32Array }[],
  { leastCount, mostFeatures }: Schedule,
  base?: Stage,
): Vocabulary {
  const counts = new Map<number, number>();
  for (const { keys } of examples)
    for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  base?.vocabulary.keys.forEach((key, rank) => {
    const count = counts.get(key) ?? 0;
    if (count > 0 || rank < INHERITED_FEATURES)
      counts.set(key, count + leastCount * (rank < INHERITED_FEATURES ? 4 : 1));
  });
  return Vocabulary.fromCounts(counts, leastCount, mostFeatures);
}
