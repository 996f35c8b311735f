import { findLanguage } from '../../languages/index.js';
import { CorefError, type WarningHandler } from '../base/errors.js';
import type { Document } from '../document/document.js';
import { SETTINGS, type Setting } from '../document/setting.js';
import { checkOutFolder } from '../model/locations.js';
import { saveModel } from '../model/store.js';
import type { Progress } from '../train/fit.js';

export interface TrainOptions {
  /** A code or a name. */
  language: string;
  setting: Setting;
  train: Document[];
  /** Held out from `train` by default. */
  devel?: Document[];
  /** The folder to write, for `loadResolver({ model })`. */
  out: string;
  seed?: number;
  /** Called after each epoch. */
  onProgress?: (progress: Progress) => void;
  onWarning?: WarningHandler;
}

/** Trains a model, writes it, and returns its F1 on devel in percent by the conll scorer. */
export async function train(options: TrainOptions): Promise<{ conll: number; mentions: number }> {
  const { setting, train, devel, out, seed, onProgress, onWarning } = options;
  const language = findLanguage(options.language);
  if (!SETTINGS.includes(setting))
    throw new CorefError('BAD_OPTION', `the setting must be one of ${SETTINGS.join(', ')}`);
  checkOutFolder(out);
  const { trainModel } = await import('../train/train.js');
  const model = await trainModel({ language, setting, train, devel, seed, onProgress, onWarning });
  await saveModel(model, out);
  const { conll, mentions } = model.card.devel;
  return { conll, mentions };
}
