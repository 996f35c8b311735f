import { CorefError, type WarningHandler } from '../base/errors.js';
import type { Document, Sentence } from '../document/document.js';

export interface DocumentPair {
  key: Document;
  response: Document;
}

/**
 * One pair for each key document, in the key's order. Documents pair by id, and repeated ids in
 * order of occurrence. A missing response is empty, and one that the key lacks is ignored.
 */
export function pairDocuments(
  key: readonly Document[],
  response: readonly Document[],
  onWarning?: WarningHandler,
): DocumentPair[] {
  const waiting = new Map<string, Document[]>();
  for (const document of response.toReversed()) {
    const namesakes = waiting.get(document.id);
    if (namesakes) namesakes.push(document);
    else waiting.set(document.id, [document]);
  }
  const warn = (code: string, { id, file, line }: Document, problem: string) =>
    onWarning?.({ code, message: `document ${id} ${problem}`, file, line });

  const pairs = key.map((document) => {
    const answer = waiting.get(document.id)?.pop();
    if (!answer) warn('missing-document', document, 'is not in the response; scored as empty');
    return { key: document, response: answer ?? { ...document, entities: [] } };
  });
  for (const document of [...waiting.values()].flat().reverse()) {
    warn('extra-document', document, 'is not in the key; ignored');
  }
  return pairs;
}

const countTokens = (sentence?: Sentence) => sentence?.tokens.length ?? 0;
const countWords = (sentence?: Sentence) =>
  sentence?.tokens.filter((token) => !token.empty).length ?? 0;

function firstDifference({ key, response }: DocumentPair, count: typeof countTokens): number {
  const length = Math.max(key.sentences.length, response.sentences.length);
  for (let i = 0; i < length; i++) {
    if (count(key.sentences[i]) !== count(response.sentences[i])) return i;
  }
  return -1;
}

/** Whether the two sides agree once empty tokens are left out. */
export const haveSameWordCounts = (pair: DocumentPair): boolean =>
  firstDifference(pair, countWords) < 0;

export function checkTokenCounts(pair: DocumentPair): void {
  const index = firstDifference(pair, countTokens);
  if (index < 0) return;
  const { key, response } = pair;
  const [expected, found] = [key.sentences[index], response.sentences[index]];
  const hint = haveSameWordCounts(pair)
    ? '; only empty tokens differ, which the corefud scorer can align'
    : '';
  throw new CorefError(
    'MISMATCH',
    `document ${key.id}, sentence ${index + 1}: token counts differ ` +
      `(${countTokens(expected)} in the key, ${countTokens(found)} in the response)${hint}`,
    { file: response.file, line: (found ?? response.sentences.at(-1))?.line ?? response.line },
  );
}
