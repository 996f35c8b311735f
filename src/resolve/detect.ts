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
  const { context, first: base } = passage;
  const bySentence = new Map<number, Proposal[]>();
  candidates.heads.forEach((head, i) => {
    const cell = (head - base) * (SLOTS + 1);
    const [none, , two] = softmax([
      scores.count[cell],
      scores.count[cell + 1],
      scores.count[cell + 2],
    ]);
    const { sentence } = context.words[head];
    const proposals = bySentence.get(sentence) ?? [];
    bySentence.set(sentence, proposals);
    [1 - none, two].forEach((exists, slot) => {
      if (exists < NEGLIGIBLE) return;
      const { left, right } = candidates;
      const rightShares = edgeShares(right, scores.right, i, slot);
      edgeShares(left, scores.left, i, slot).forEach((leftShare, l) => {
        for (let r = 0; r < rightShares.length; r++) {
          const probability = exists * leftShare * rightShares[r];
          if (probability < NEGLIGIBLE) continue;
          const [first, last] = [
            base + left.edges[left.offsets[i] + l],
            base + right.edges[right.offsets[i] + r],
          ];
          proposals.push({ first, last, probability, slot: head * SLOTS + slot });
        }
      });
    });
  });
  return [...bySentence.values()].flatMap((proposals) =>
    selectMentions(proposals, leastProbability),
  );
}
