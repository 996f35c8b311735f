import type { Entity, Mention } from '../document/document.js';
import type { Profile } from '../features/profile.js';
import type { Thresholds } from '../model/card.js';
import { bestFirst, type Reweigher } from './best-first.js';
import type { Ranking } from './rank.js';

/**
 * Clusters the mentions and drops the doubtful ones. A link is evidence that a mention is real, so
 * a linked mention may have a lower threshold than a singleton.
 */
export function entitiesOf(
  profiles: readonly Profile[],
  rankings: readonly Ranking[],
  thresholds: Thresholds,
  reweigher?: Reweigher,
): Entity[] {
  const links = bestFirst(rankings, thresholds.link, reweigher);
  const chains = new Map<number, { mentions: Mention[]; probability: number }>();
  // Each mention, or the nearest up its chain of links if it was dropped.
  const standing: (Mention | undefined)[] = [];
  profiles.forEach(({ first, last, head, type, probability }, index) => {
    const linked = links.antecedent[index] < 0 ? undefined : standing[links.antecedent[index]];
    if (probability < thresholds.linked) return void standing.push(linked);
    const chain = chains.get(links.entity[index]) ?? { mentions: [], probability };
    chains.set(links.entity[index], chain);
    const antecedent = linked ?? chain.mentions.at(-1);
    const mention: Mention = {
      first,
      last,
      head,
      type,
      antecedent,
      confidence: antecedent && links.confidence[index],
    };
    chain.mentions.push(mention);
    standing.push(mention);
  });
  return [...chains.values()]
    .filter(
      ({ mentions, probability }) => mentions.length > 1 || probability >= thresholds.singleton,
    )
    .map(({ mentions }, index) => ({ id: String(index + 1), mentions }));
}
