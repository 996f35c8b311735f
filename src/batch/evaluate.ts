import type { Language } from '../../languages/contract.js';
import { CorefError, type WarningHandler } from '../base/errors.js';
import type { Document } from '../document/document.js';
import { hasOnlyWords } from '../document/layers.js';
import type { Setting } from '../document/setting.js';
import { parseDocuments, readAll, type SourceDocument } from '../formats/read.js';
import { formatDocument } from '../formats/write.js';
import type { Model } from '../model/store.js';
import { ModelResolver } from '../resolve/resolver.js';
import { scoreBaselines } from '../score/baselines.js';
import { scoreDocuments } from '../score/score.js';
import type { TestScores } from './result.js';

/** Reads a file to train on or score against, and refuses one that cannot serve. */
export async function readLabelled(
  file: string,
  setting: Setting,
  onWarning: WarningHandler,
): Promise<SourceDocument[]> {
  const documents = await readAll(file, { onWarning });
  if (!documents.some(({ entities }) => entities.length > 0)) {
    throw new CorefError('BAD_INPUT', 'the file marks no mentions', { file });
  }
  const bare = documents.find((document) => hasOnlyWords(document, setting));
  if (!bare) return documents;
  const reason = `${setting} sees only words in document "${bare.id}"; fill the columns first with "coref annotate"`;
  throw new CorefError('BAD_INPUT', reason, bare);
}

export async function predict<Input extends Document>(
  model: Model,
  language: Language,
  documents: readonly Input[],
  onWarning: WarningHandler,
): Promise<Input[]> {
  const resolver = await ModelResolver.open(model, language);
  try {
    const resolved: Input[] = [];
    for (const document of documents) {
      const { entities } = await resolver.resolve(document, { onWarning });
      resolved.push({ ...document, entities });
    }
    return resolved;
  } finally {
    await resolver.dispose();
  }
}

/** Scores the response as it is written, so that `coref score` on that file gives the same figures. */
export async function evaluate(
  model: Model,
  language: Language,
  key: SourceDocument[],
  onWarning: WarningHandler,
): Promise<{ response: string; test: TestScores }> {
  const { format } = key[0];
  const response = (await predict(model, language, key, onWarning))
    .map((document) => formatDocument(document, format, { onWarning }))
    .join('');
  const written = parseDocuments(response, { from: format });
  const under = (scorer: keyof TestScores) => ({
    system: scoreDocuments(key, written, { scorer, onWarning }),
    ...scoreBaselines(key, { scorer }),
  });
  return { response, test: { conll: under('conll'), semeval: under('semeval') } };
}
