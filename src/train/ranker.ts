import { spanKey } from '../document/document.js';
import type { Profile } from '../features/profile.js';
import { flagWidth } from '../features/tables.js';
import { headOf } from '../mentions/heads.js';
import type { Thresholds } from '../model/card.js';
import { rankerNetwork } from '../model/ranker-network.js';
import type { Stage } from '../model/store.js';
import { Session } from '../network/runtime.js';
import { rankPairs, type Ranking } from '../resolve/rank.js';
import {
  pairBatchesOf,
  pairFeeds,
  pairFlagFeatures,
  type PairBatch,
  type Question,
} from '../resolve/ranker-input.js';
import { develScore } from './calibrate.js';
import { choiceFeeds, type Choice } from './choices.js';
import type { StageOptions } from './detector.js';
import { vocabularyOf, type Labelled } from './examples.js';
import { fit, withFeaturesHidden } from './fit.js';
import type { Recipe } from './recipe.js';

const BATCH_ANAPHORS = 100;

export interface Profiled extends Labelled {
  profiles: Profile[];
}

export interface Batched extends Profiled {
  batches: PairBatch[];
}

export interface RankerOptions extends StageOptions {
  secondPass: boolean;
  costs: Recipe['costs'];
  thresholds: Thresholds;
}

export function batched(
  document: Profiled,
  questions: Iterator<Question, void>,
  { features, secondPass }: RankerOptions,
): Batched {
  const options = { features, secondPass, mostAnaphors: BATCH_ANAPHORS };
  return {
    ...document,
    batches: [...pairBatchesOf(document.context, document.profiles, questions, options)],
  };
}

/**
 * Each mention's true entity, or -1. One with wrong edges stands for a missed mention with its
 * head, since its links are still the right ones to learn.
 */
function trueEntities({ context, key, profiles }: Profiled): number[] {
  const detected = new Set(profiles.map(spanKey));
  const bySpan = new Map<number, number>();
  const missedByHead = new Map<number, number>();
  key.forEach((mentions, entity) => {
    for (const span of mentions) {
      bySpan.set(spanKey(span), entity);
      if (!detected.has(spanKey(span))) missedByHead.set(headOf(context.document, span), entity);
    }
  });
  return profiles.map(
    (profile) => bySpan.get(spanKey(profile)) ?? missedByHead.get(profile.head) ?? -1,
  );
}

function choicesOf(batch: PairBatch, entities: number[], costs: Recipe['costs']): Choice[][] {
  const { offsets, mentions, antecedents } = batch;
  const groups = offsets.slice(1).map((end, anaphor) => {
    const entity = entities[mentions[anaphor].index];
    const links = Array.from(
      antecedents.subarray(offsets[anaphor], end),
      (antecedent) => entity >= 0 && entities[mentions[antecedent].index] === entity,
    );
    const anaphoric = links.includes(true);
    const wrongCost = anaphoric ? costs.wrongLink : costs.falseLink;
    return [
      ...links.map((correct, i) => ({
        row: offsets[anaphor] + i,
        correct,
        cost: correct ? 0 : wrongCost,
      })),
      {
        row: antecedents.length + anaphor,
        correct: !anaphoric,
        cost: anaphoric ? costs.falseNew : 0,
      },
    ];
  });
  return groups.filter((group) => group.length > 1);
}

async function rankWith(
  session: Session,
  documents: Batched[],
  rowsOf: (keys: Int32Array) => Int32Array,
): Promise<Ranking[][]> {
  const all: Ranking[][] = [];
  for (const { batches } of documents) {
    const rankings: Ranking[] = [];
    for (const batch of batches)
      rankings.push(...(await rankPairs(session, batch, rowsOf(batch.keys))));
    all.push(rankings);
  }
  return all;
}

export async function trainRanker(
  train: Batched[],
  devel: Batched[],
  options: RankerOptions,
): Promise<Stage & { devel: number }> {
  const { features, schedule, secondPass, vectorWidth, base } = options;
  const examples = train.flatMap((document) => {
    const entities = trueEntities(document);
    return document.batches
      .filter((batch) => batch.anaphors.length > 0)
      .map((batch) => ({
        keys: batch.keys,
        batch,
        labels: choiceFeeds('', choicesOf(batch, entities, options.costs)),
      }));
  });
  const vocabulary = vocabularyOf(examples, schedule, base);
  const { width, dropout } = schedule;
  const network = rankerNetwork({
    features: features.mention.length,
    vocabularyRows: vocabulary.rows,
    pairFlags: flagWidth(pairFlagFeatures(features, secondPass)),
    vectorWidth,
    width,
    hiddenWidth: 64,
    dropout,
  });
  return fit(
    {
      stage: secondPass ? 'second pass' : 'ranker',
      network,
      vocabulary,
      examples,
      feeds: ({ batch, labels }, rows) => ({ ...pairFeeds(batch, rows), ...labels }),
      develScore: async (session) =>
        develScore(
          devel,
          await rankWith(session, devel, (keys) => vocabulary.rowsOf(keys)),
          options.thresholds,
        ),
    },
    options,
  );
}

/** `noise` hides features, so that on its own training data the ranker errs as it will on new text. */
export async function rankAll(
  { onnx, vocabulary }: Stage,
  documents: Batched[],
  { random }: StageOptions,
  noise: number,
): Promise<Ranking[][]> {
  const session = await Session.open(onnx);
  const rankings = await rankWith(session, documents, (keys) =>
    withFeaturesHidden(vocabulary.rowsOf(keys), noise, random),
  );
  await session.dispose();
  return rankings;
}
