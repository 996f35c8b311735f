import { EntitySummary } from '../features/entity-features.js';
import type { Profile } from '../features/profile.js';
import { bestFirst } from './best-first.js';
import type { Ranking } from './rank.js';
import type { Question } from './ranker-input.js';

const MOST_ENTITIES = 4;
const LEAST_PROBABILITY = 0.004;
const MOST_LATER_MENTIONS = 12;
const LARGEST_LOG_ODDS = 7;
/** A choice that the first pass makes with this probability stands. */
const SETTLED = 0.99;

interface Option {
  entity: number;
  /** The place of the entity's likeliest candidate in the ranking. */
  best: number;
  probability: number;
}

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

/** The few entities that the first pass found likeliest, each stood for by its best candidate. */
function optionsOf({ antecedents, probabilities }: Ranking, entityOf: Int32Array): Option[] {
  const options: Option[] = [];
  for (let i = 0; i < antecedents.length; i++) {
    if (probabilities[i] < LEAST_PROBABILITY / 10) continue;
    const entity = entityOf[antecedents[i]];
    const option = options.find((other) => other.entity === entity);
    if (!option) options.push({ entity, best: i, probability: probabilities[i] });
    else {
      option.probability += probabilities[i];
      if (probabilities[i] > probabilities[option.best]) option.best = i;
    }
  }
  return options
    .filter(({ probability }) => probability >= LEAST_PROBABILITY)
    .sort((a, b) => b.probability - a.probability)
    .slice(0, MOST_ENTITIES);
}

/** A question for each mention that the first pass left in doubt. The summaries change as it advances. */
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
  const waiting: number[][] = [];
  // Most entities are never asked about, so a summary is brought up to date only when it is read.
  const summaryOf = (entity: number) => {
    const summary = (summaries[entity] ??= new EntitySummary());
    for (const mention of waiting[entity].splice(0)) summary.add(profiles[mention]);
    return summary;
  };
  const questionFor = (anaphor: number): Question | undefined => {
    const { antecedents, probabilities } = rankings[anaphor];
    const fresh = Math.max(probabilities[antecedents.length], Math.exp(-LARGEST_LOG_ODDS));
    if (fresh > SETTLED || links.confidence[anaphor] > SETTLED) return undefined;
    const ranked = optionsOf(rankings[anaphor], links.entity);
    if (ranked.length === 0) return undefined;
    const nearestFirst = ranked.toSorted((a, b) => a.best - b.best);
    const later = laterSummary(profiles, followers, anaphor);
    return {
      anaphor,
      antecedents: nearestFirst.map(({ best }) => antecedents[best]),
      entities: nearestFirst.map((option) => ({
        earlier: summaryOf(option.entity),
        later,
        probability: option.probability,
        rank: ranked.indexOf(option),
        logOdds: Math.log(option.probability / fresh),
      })),
    };
  };
  for (let mention = 0; mention < profiles.length; mention++) {
    const question = questionFor(mention);
    if (question) yield question;
    (waiting[links.entity[mention]] ??= []).push(mention);
  }
}
