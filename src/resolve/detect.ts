import { selectMentions, type DetectedMention, type Proposal } from '../mentions/select.js';
import { SLOTS } from '../model/detector-network.js';
import type { Session } from '../network/runtime.js';
import {
  edgeFeeds,
  wordFeeds,
  type Candidates,
  type Edges,
  type Passage,
} from './detector-input.js';
import { softmax } from './softmax.js';

const NEGLIGIBLE = 0.03;

function edgeShares(
  { offsets }: Edges,
  scores: Float32Array,
  head: number,
  slot: number,
): number[] {
  const shares: number[] = [];
  for (let item = offsets[head]; item < offsets[head + 1]; item++)
    shares.push(scores[item * SLOTS + slot]);
  return softmax(shares);
}

/** Adds the spans that one slot of the `i`th head may have, given that it `exists`. */
function propose(
  { left, right, heads }: Candidates,
  scores: Record<string, Float32Array>,
  { i, slot, exists, base }: { i: number; slot: number; exists: number; base: number },
  proposals: Proposal[],
): void {
  const leftShares = edgeShares(left, scores.left, i, slot);
  const rightShares = edgeShares(right, scores.right, i, slot);
  for (let l = 0; l < leftShares.length; l++) {
    for (let r = 0; r < rightShares.length; r++) {
      const probability = exists * leftShares[l] * rightShares[r];
      if (probability < NEGLIGIBLE) continue;
      proposals.push({
        first: base + left.edges[left.offsets[i] + l],
        last: base + right.edges[right.offsets[i] + r],
        probability,
        slot: heads[i] * SLOTS + slot,
      });
    }
  }
}

function proposalsBySentence(
  { context, first: base }: Passage,
  candidates: Candidates,
  scores: Record<string, Float32Array>,
): Proposal[][] {
  const { heads } = candidates;
  const { count } = scores;
  const sentences: Proposal[][] = [];
  for (let i = 0; i < heads.length; i++) {
    if (i === 0 || context.words[heads[i]].sentence !== context.words[heads[i - 1]].sentence)
      sentences.push([]);
    const cell = (heads[i] - base) * (SLOTS + 1);
    const shares = softmax([count[cell], count[cell + 1], count[cell + 2]]);
    for (let slot = 0; slot < SLOTS; slot++) {
      const exists = slot === 0 ? 1 - shares[0] : shares[2];
      if (exists >= NEGLIGIBLE)
        propose(candidates, scores, { i, slot, exists, base }, sentences[sentences.length - 1]);
    }
  }
  return sentences;
}

/** The mentions of a passage, in document order. `rows` are its keys as rows of the vocabulary. */
export async function detectMentions(
  session: Session,
  passage: Passage,
  rows: Int32Array,
  candidates: Candidates,
  leastProbability: number,
): Promise<DetectedMention[]> {
  if (candidates.heads.length === 0) return [];
  const scores = await session.run({ ...wordFeeds(passage, rows), ...edgeFeeds(candidates) });
  return proposalsBySentence(passage, candidates, scores).flatMap((proposals) =>
    selectMentions(proposals, leastProbability),
  );
}
