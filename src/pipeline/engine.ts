import type { Language } from '../../languages/contract.js';
import { findLanguage } from '../../languages/index.js';
import type { AdaptedDocument } from '../adapt/adapted.js';
import { languageOf } from '../adapt/document-language.js';
import type { Annotator } from '../annotate/annotator.js';
import { CorefError, type WarningHandler } from '../base/errors.js';
import { lap } from '../base/timing.js';
import type { Document } from '../document/document.js';
import { checkNotOnlyWords, hasLayer } from '../document/layers.js';
import { isGold, isOpen, type Setting } from '../document/setting.js';
import type { Format } from '../formats/source.js';
import type { Card } from '../model/card.js';
import { loadModel } from '../model/store.js';
import { ModelResolver } from '../resolve/resolver.js';
import { chooseModel } from './choose.js';

/** Plain data, so that it can be sent to a worker. */
export interface EngineOptions {
  language?: string;
  setting?: Setting;
  /** Folders: one model for everything, the user's models to choose from, and an annotator. */
  model?: string;
  localModels?: string;
  annotator?: string;
}

export interface Resolved<D extends Document> {
  /** A copy of the input with the entities found, and with its annotation if it had none. */
  document: D;
  adapted: AdaptedDocument;
  model: { folder: string; card: Card };
  annotated: boolean;
}

function cached<Value>(
  cache: Map<string, Promise<Value>>,
  key: string,
  load: () => Promise<Value>,
): Promise<Value> {
  let value = cache.get(key);
  if (!value) {
    cache.set(key, (value = load()));
    // A failure may be mended, for example by training the model.
    value.catch(() => cache.delete(key));
  }
  return value;
}

/** A row for each dropped subject is the column models' way; the models for text put it on the verb. */
function isNatural(
  document: Document & { format?: Format },
  language: Language,
  setting: Setting,
): boolean {
  if (
    language.dropsSubjects &&
    document.sentences.some(({ tokens }) => tokens.some(({ empty }) => empty))
  )
    return false;
  return document.format === 'conllu' || !hasLayer(document, setting, 'head');
}

/** A shorter text may be misjudged, so it is taken to be in the model's language. */
const isLongEnough = ({ text = '' }: Document) => text.length >= 100;

function checkLanguage(ofModel: Language, ofInput: Language, folder: string): void {
  if (ofModel === ofInput) return;
  const reason = `the model is for ${ofModel.name}, but the input is in ${ofInput.name}`;
  throw new CorefError('MISMATCH', reason, { file: folder });
}

/** Takes any document to its entities: picks the language and the model, and annotates if need be. */
export class Engine {
  private readonly choices = new Map<string, Promise<string>>();
  private readonly resolvers = new Map<string, Promise<ModelResolver>>();
  private readonly annotators = new Map<string, Promise<Annotator>>();

  constructor(private readonly options: EngineOptions) {}

  /** Loads the models that the options name, so that their faults show at once. */
  async prepare(): Promise<void> {
    const { language, model } = this.options;
    if (language !== undefined) findLanguage(language);
    if (model !== undefined) await this.resolverIn(model);
  }

  async resolve<D extends Document>(input: D, onWarning?: WarningHandler): Promise<Resolved<D>> {
    const start = performance.now();
    const folder = this.options.model ?? (await this.choose(input));
    const resolver = await this.resolverIn(folder);
    const { card, language } = resolver;
    const plainText = input.sentences.length === 0;
    if (
      this.options.model !== undefined &&
      this.options.language === undefined &&
      isLongEnough(input)
    )
      checkLanguage(language, languageOf(input), folder);
    this.checkInput(input, card.setting);
    const annotated =
      isOpen(card.setting) &&
      !card.without.includes('syntax') &&
      !hasLayer(input, card.setting, 'head');
    const annotator = annotated ? await this.annotatorFor(language) : undefined;
    const loaded = lap('load', start);
    const [document] = annotator ? await annotator.annotate([input]) : [input];
    if (annotator) lap('annotate', loaded);
    const { entities, adapted } = await resolver.resolve(document, { plainText, onWarning });
    return { document: { ...document, entities }, adapted, model: { folder, card }, annotated };
  }

  async dispose(): Promise<void> {
    const loaded = await Promise.allSettled([
      ...this.resolvers.values(),
      ...this.annotators.values(),
    ]);
    for (const cache of [this.choices, this.resolvers, this.annotators]) cache.clear();
    for (const outcome of loaded) if (outcome.status === 'fulfilled') await outcome.value.dispose();
  }

  private checkInput(document: Document, setting: Setting): void {
    checkNotOnlyWords(document, setting);
    if (isGold(setting) && document.sentences.length === 0 && document.text?.trim()) {
      throw new CorefError(
        'BAD_INPUT',
        `${setting} needs the true mention boundaries, which plain text lacks; choose a regular setting`,
        document,
      );
    }
  }

  private choose(document: Document): Promise<string> {
    const { language: named, setting, localModels } = this.options;
    const language = named === undefined ? languageOf(document) : findLanguage(named);
    const natural = isNatural(document, language, setting ?? 'open-regular');
    return cached(this.choices, `${language.code} ${natural}`, () =>
      chooseModel({ language, setting, natural, localModels }),
    );
  }

  private resolverIn(folder: string): Promise<ModelResolver> {
    return cached(this.resolvers, folder, async () => {
      const model = await loadModel(folder);
      const { kind, language, setting } = model.card;
      const refuse = (reason: string) => new CorefError('MISMATCH', reason, { file: folder });
      if (kind === 'base')
        throw refuse(
          'these weights are for "coref train --base" to start from, and cannot predict',
        );
      const wanted = findLanguage(this.options.language ?? language);
      checkLanguage(findLanguage(language), wanted, folder);
      if ((this.options.setting ?? setting) !== setting)
        throw refuse(`the model is for ${setting}, not ${this.options.setting}`);
      return ModelResolver.open(model, wanted);
    });
  }

  private annotatorFor(language: Language): Promise<Annotator> {
    return cached(this.annotators, language.code, async () => {
      const { Annotator } = await import('../annotate/annotator.js');
      return Annotator.load(language, this.options.annotator);
    });
  }
}
