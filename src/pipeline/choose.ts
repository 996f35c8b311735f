import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../../languages/contract.js';
import { BUNDLED_MODELS } from '../base/paths.js';
import type { Setting } from '../document/setting.js';
import { modelFolder } from '../model/locations.js';
import { CARD_FILE, loadCard } from '../model/store.js';

export interface ModelRequest {
  language: Language;
  setting?: Setting;
  /** The input is text, bare words or Universal Dependencies, which the models for text know. */
  natural: boolean;
  /** The folder of the user's own models, which come before the bundled ones. */
  localModels?: string;
}

/** The newest of the user's models that fits and was trained on real data with every layer. */
async function ownModel(
  root: string,
  { language, setting, natural }: ModelRequest,
): Promise<string | undefined> {
  const settings: Setting[] = setting ? [setting] : ['open-regular', 'closed-regular'];
  let newest: { folder: string; time: number } | undefined;
  for (const folder of settings.map((name) => modelFolder(root, language.code, name))) {
    const time = statSync(join(folder, CARD_FILE), { throwIfNoEntry: false })?.mtimeMs;
    if (time === undefined || time <= (newest?.time ?? 0)) continue;
    const card = await loadCard(folder);
    const fits =
      card.language === language.code &&
      settings.includes(card.setting) &&
      (setting !== undefined || (card.kind === 'text') === natural);
    if (fits && !card.demonstration && card.without.length === 0) newest = { folder, time };
  }
  return newest?.folder;
}

export async function chooseModel(request: ModelRequest): Promise<string> {
  const { language, setting = 'open-regular', natural, localModels } = request;
  const own = localModels === undefined ? undefined : await ownModel(localModels, request);
  return (
    own ??
    modelFolder(
      BUNDLED_MODELS,
      language.code,
      natural && setting === 'open-regular' ? 'text' : setting,
    )
  );
}
