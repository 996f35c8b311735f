import { compareSpans, spanKey, type Span } from '../document/document.js';

export interface DetectedMention extends Span {
  probability: number;
}

export interface Proposal extends DetectedMention {
  /** Proposals with one slot are rival readings of one mention. */
  slot: number;
}

function cross(a: Span, b: Span): boolean {
  return a.first < b.first
    ? b.first <= a.last && a.last < b.last
    : b.first < a.first && a.first <= b.last && b.last < a.last;
}

/**
 * Adds up the proposals for each span, then takes spans from the likeliest down, one a slot, so
 * that none cross. Ties go to the earlier span.
 */
export function selectMentions(
  proposals: readonly Proposal[],
  leastProbability: number,
): DetectedMention[] {
  const merged = new Map<number, Proposal>();
  for (const proposal of proposals) {
    const rival = merged.get(spanKey(proposal));
    const stronger = rival && rival.probability >= proposal.probability ? rival : proposal;
    const probability = Math.min(1, proposal.probability + (rival?.probability ?? 0));
    merged.set(spanKey(proposal), rival ? { ...stronger, probability } : proposal);
  }
  const ranked = [...merged.values()]
    .filter(({ probability }) => probability >= leastProbability)
    .sort((a, b) => b.probability - a.probability || compareSpans(a, b));
  const usedSlots = new Set<number>();
  const taken: DetectedMention[] = [];
  for (const { first, last, probability, slot } of ranked) {
    const mention = { first, last, probability };
    if (usedSlots.has(slot) || taken.some((other) => cross(mention, other))) continue;
    usedSlots.add(slot);
    taken.push(mention);
  }
  return taken.sort(compareSpans);
}
