import { tokensOf, type Document, type Token } from '../../document/document.js';
import type { Annotator } from '../annotator.js';
import type { Word } from '../word.js';
import { runningText, startsParagraph } from './running-text.js';
import type { TreebankSentence } from './treebank.js';

/** Percentages. A measure that the treebank has no answers for is left out. */
export type Scores = Record<string, number>;

const percent = (part: number, whole: number) => Math.round((1000 * part) / whole) / 10;

type Offsets = Pick<Token, 'start' | 'end'>;

function spanF1(wanted: Offsets[], found: Offsets[]): number {
  const keys = new Set(wanted.map(({ start, end }) => `${start}-${end}`));
  const shared = found.filter(({ start, end }) => keys.has(`${start}-${end}`));
  return percent(2 * shared.length, wanted.length + found.length);
}

async function splittingScores(
  annotator: Annotator,
  sentences: TreebankSentence[],
): Promise<Scores> {
  const truth = runningText(sentences, startsParagraph);
  const [document] = await annotator.annotate<Document>([
    { id: '', text: truth.text, sentences: [], entities: [] },
  ]);
  const extent = (tokens: Offsets[]) => ({
    start: tokens[0].start,
    end: tokens[tokens.length - 1].end,
  });
  return {
    tokens: spanF1(truth.sentences.flat(), tokensOf(document)),
    sentences: spanF1(
      truth.sentences.map(extent),
      document.sentences.map(({ tokens }) => extent(tokens)),
    ),
  };
}

const withoutSubtype = (relation?: string) => relation?.split(':')[0];

/** What each measure compares; undefined where the word does not say. */
const MEASURES: Record<string, (word: Omit<Word, 'form'>) => string | number | undefined> = {
  tags: ({ tag }) => tag,
  features: ({ features }) => features,
  lemmas: ({ lemma }) => lemma,
  uas: ({ head }) => head,
  las: ({ head, relation }) => relation && `${head} ${withoutSubtype(relation)}`,
};

/**
 * Token and sentence F1 from running text, and the other measures from the treebank's own tokens
 * and sentences, punctuation included.
 */
export async function evaluate(
  annotator: Annotator,
  sentences: TreebankSentence[],
): Promise<Scores> {
  const spaced = sentences.filter((sentence) => sentence.spaced);
  const scores = spaced.length > 0 ? await splittingScores(annotator, spaced) : {};
  const given = sentences.map(({ words }) => ({ tokens: words.map(({ form }) => ({ form })) }));
  const [document] = await annotator.annotate<Document>([
    { id: '', sentences: given, entities: [] },
  ]);
  const found = tokensOf(document).map(({ predicted }) => ({
    ...predicted,
    features: predicted?.features ?? '',
  }));
  const wanted = sentences.flatMap(({ words }) => words);
  for (const [name, valueOf] of Object.entries(MEASURES)) {
    const judged = wanted.flatMap((word, i) =>
      valueOf(word) === undefined ? [] : valueOf(word) === valueOf(found[i]),
    );
    if (judged.length > 0) scores[name] = percent(judged.filter(Boolean).length, judged.length);
  }
  return scores;
}
