import { existsSync } from 'node:fs';
import type { Language } from '../../../languages/contract.js';
import { CorefError } from '../../base/errors.js';
import { bundledLexiconPath, Lexicon } from '../../lexicon/lexicon.js';
import { LONGEST_SENTENCE, NO_VECTORS } from '../batch.js';
import type { AnnotatorCard, AnnotatorModel } from '../model.js';
import { trainLemmas } from './train-lemmas.js';
import { trainParser, type ParserOptions } from './train-parser.js';
import { trainSplitter } from './train-splitter.js';
import type { TreebankSentence } from './treebank.js';

export interface Treebank extends Omit<AnnotatorCard['data'][number], 'tokens'> {
  sentences: TreebankSentence[];
}

export interface TrainingOptions extends ParserOptions {
  /** For the card. */
  command: string;
}

export async function trainAnnotator(
  language: Language,
  treebanks: readonly Treebank[],
  options: TrainingOptions,
): Promise<AnnotatorModel> {
  const sentences = treebanks.flatMap((treebank) => treebank.sentences);
  const words = sentences.flatMap((sentence) => sentence.words);
  const usable = sentences.filter((sentence) => sentence.words.length <= LONGEST_SENTENCE);
  for (const layer of ['tag', 'head'] as const) {
    if (usable.some((sentence) => sentence.words.some((word) => word[layer] !== undefined)))
      continue;
    throw new CorefError(
      'BAD_INPUT',
      `the training files have no words with a ${layer} to learn from`,
    );
  }
  const lexicon = existsSync(bundledLexiconPath(language.code))
    ? Lexicon.bundled(language.code)
    : undefined;
  const data: AnnotatorCard['data'] = treebanks.map(({ sentences, ...credit }) => ({
    ...credit,
    tokens: sentences.reduce((sum, sentence) => sum + sentence.words.length, 0),
  }));
  const vectors = lexicon?.credits.filter(({ source }) => /vectors/i.test(source)) ?? [];
  const stated = data.every(({ nonCommercial }) => nonCommercial !== undefined);
  const { command, epochs, seed } = options;
  return {
    card: {
      language: language.code,
      usesLexicon: lexicon !== undefined,
      data: [...data, ...vectors.map((credit) => ({ ...credit, nonCommercial: false }))],
      nonCommercial: stated ? data.some(({ nonCommercial }) => nonCommercial) : undefined,
      ...{ command, epochs, seed, scores: {} },
    },
    splitter: trainSplitter(sentences, language, seed),
    lemmas: trainLemmas(words),
    parser: await trainParser(usable, lexicon ?? NO_VECTORS, options),
  };
}
