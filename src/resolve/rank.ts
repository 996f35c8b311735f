import type { Session } from '../network/runtime.js';
import { pairFeeds, type PairBatch } from './ranker-input.js';
import { softmax } from './softmax.js';

/** One anaphor's candidates, nearest first, with a probability for each and then for "new entity". */
export interface Ranking {
  antecedents: number[];
  probabilities: number[];
}

/** `rows` are the batch's keys as rows of the vocabulary. */
export async function rankPairs(
  session: Session,
  batch: PairBatch,
  rows: Int32Array,
): Promise<Ranking[]> {
  const { offsets, mentions } = batch;
  const pairCount = batch.anaphors.length;
  if (pairCount === 0) return offsets.slice(1).map(() => ({ antecedents: [], probabilities: [1] }));
  const { scores } = await session.run(pairFeeds(batch, rows));
  return offsets.slice(1).map((end, anaphor) => {
    const antecedents: number[] = [];
    const choices: number[] = [];
    for (let pair = offsets[anaphor]; pair < end; pair++) {
      antecedents.push(mentions[batch.antecedents[pair]].index);
      choices.push(scores[pair]);
    }
    choices.push(scores[pairCount + anaphor]);
    return { antecedents, probabilities: softmax(choices) };
  });
}
