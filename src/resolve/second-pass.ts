import { EntitySummary } from '../features/entity-features.js';
import type { Profile } from '../features/profile.js';
import { bestFirst } from './best-first.js';
import type { Ranking } from './rank.js';
import type { Question } from './ranker-input.js';

const MOST_ENTITIES = 4;
const LEAST_PROBABILITY = 0.004;
const MOST_LATER_MENTIONS = 12;
const LARGEST_LOG_ODDS = 7;

function laterSummary(
  profiles: readonly Profile[],
  followers: number[][],
  anaphor: number,
): EntitySummary {
  const summary = new EntitySummary();
  const waiting = [anaphor];
  for (let i = 0; i < waiting.length && i < MOST_LATER_MENTIONS; i++) {
    summary.add(profiles[waiting[i]]);
    waiting.push(...followers[waiting[i]].slice(0, MOST_LATER_MENTIONS));
  }
  return summary;
}

/**
 * For each mention, the few entities that the first pass found likeliest, each stood for by its
 * best candidate. The summaries change as the generator advances.
 */
export function* secondPassQuestions(
  profiles: readonly Profile[],
  rankings: readonly Ranking[],
): Generator<Question, void> {
  const links = bestFirst(rankings, 0);
  const followers = profiles.map((): number[] => []);
  links.antecedent.forEach(
    (antecedent, mention) => antecedent >= 0 && followers[antecedent].push(mention),
  );
  const summaries: EntitySummary[] = [];
  for (const [mention, { antecedents, probabilities }] of rankings.entries()) {
    const options: { entity: number; best: number; probability: number }[] = [];
    antecedents.forEach((antecedent, i) => {
      if (probabilities[i] < LEAST_PROBABILITY / 10) return;
      const option = options.find(({ entity }) => entity === links.entity[antecedent]);
      if (!option)
        options.push({ entity: links.entity[antecedent], best: i, probability: probabilities[i] });
      else {
        option.probability += probabilities[i];
        if (probabilities[i] > probabilities[option.best]) option.best = i;
      }
    });
    const kept = options
      .filter(({ probability }) => probability >= LEAST_PROBABILITY)
      .sort((a, b) => b.probability - a.probability)
      .slice(0, MOST_ENTITIES)
      .map((option, rank) => ({ ...option, rank }))
      .sort((a, b) => a.best - b.best);
    const later = kept.length > 0 ? laterSummary(profiles, followers, mention) : undefined;
    const fresh = Math.max(probabilities[antecedents.length], Math.exp(-LARGEST_LOG_ODDS));
    yield {
      antecedents: new Int32Array(kept.map(({ best }) => antecedents[best])),
      entities:
        later &&
        kept.map(({ entity, probability, rank }) => ({
          earlier: summaries[entity],
          later,
          probability,
          rank,
          logOdds: Math.log(probability / fresh),
        })),
    };
    (summaries[links.entity[mention]] ??= new EntitySummary()).add(profiles[mention]);
  }
}
