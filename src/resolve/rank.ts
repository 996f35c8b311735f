import type { Session } from '../network/runtime.js';
import type { Vocabulary } from '../network/vocabulary.js';
import { pairFeeds, type PairBatch } from './ranker-input.js';
import { softmax } from './softmax.js';

/** One anaphor's candidates, nearest first, with a probability for each and then for "new entity". */
export interface Ranking {
  antecedents: number[];
  probabilities: number[];
}

const NO_CANDIDATES: Ranking = { antecedents: [], probabilities: [1] };

/** A ranking for each of `count` mentions, before any is scored. */
export function unranked(count: number): Ranking[] {
  return new Array<Ranking>(count).fill(NO_CANDIDATES);
}

function readScores(batch: PairBatch, scores: Float32Array, rankings: Ranking[]): void {
  const { offsets, mentions, asked } = batch;
  for (let i = 0; i < asked.length; i++) {
    const antecedents: number[] = [];
    const choices: number[] = [];
    for (let pair = offsets[i]; pair < offsets[i + 1]; pair++) {
      antecedents.push(mentions[batch.antecedents[pair]].index);
      choices.push(scores[pair]);
    }
    choices.push(scores[batch.anaphors.length + asked[i]]);
    rankings[mentions[asked[i]].index] = { antecedents, probabilities: softmax(choices) };
  }
}

/** `before`, with a new ranking for each anaphor of the batches. */
export async function rankPairs(
  session: Session,
  batches: Iterable<PairBatch>,
  vocabulary: Vocabulary,
  before: readonly Ranking[],
): Promise<Ranking[]> {
  const rankings = [...before];
  for (const batch of batches) {
    const { scores } = await session.run(pairFeeds(batch, vocabulary.rowsOf(batch.keys)));
    readScores(batch, scores, rankings);
  }
  return rankings;
}
