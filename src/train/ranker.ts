import range from 'lodash/range.js';
import { spanKey } from '../document/document.js';
import type { Profile } from '../features/profile.js';
import type { FeatureSet } from '../features/schema.js';
import { flagWidth } from '../features/tables.js';
import { headOf } from '../mentions/heads.js';
import { rankerNetwork } from '../model/ranker-network.js';
import type { Stage } from '../model/store.js';
import { Session } from '../network/runtime.js';
import type { Vocabulary } from '../network/vocabulary.js';
import { rankPairs, unranked, type Ranking } from '../resolve/rank.js';
import {
  KIND_COLUMNS,
  pairBatchesOf,
  pairFeeds,
  pairFlagFeatures,
  type PairBatch,
} from '../resolve/ranker-input.js';
import { questionsOf } from '../resolve/resolver.js';
import { develScore, USUAL_THRESHOLDS } from './calibrate.js';
import { choiceFeeds, type Choice } from './choices.js';
import type { StageOptions } from './detector.js';
import { vocabularyOf, type Labelled } from './examples.js';
import { fit } from './fit.js';

const BATCH_ANAPHORS = 100;

export interface Profiled extends Labelled {
  profiles: Profile[];
}

export interface Batched extends Profiled {
  batches: PairBatch[];
  /** The rankings that stand for the mentions that no batch asks about. */
  before: Ranking[];
}

export interface RankerOptions extends StageOptions {
  secondPass: boolean;
}

export function batched(document: Profiled, features: FeatureSet, firstPass?: Ranking[]): Batched {
  const { context, profiles } = document;
  const options = { features, secondPass: firstPass !== undefined, mostAnaphors: BATCH_ANAPHORS };
  return {
    ...document,
    batches: [...pairBatchesOf(context, profiles, questionsOf(profiles, firstPass), options)],
    before: firstPass ?? unranked(profiles.length),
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

function choicesOf(batch: PairBatch, entities: number[]): Choice[][] {
  const { offsets, mentions, antecedents } = batch;
  return batch.asked.map((anaphor, i) => {
    const entity = entities[mentions[anaphor].index];
    const links = range(offsets[i], offsets[i + 1]).map((row) => ({
      row,
      correct: entity >= 0 && entities[mentions[antecedents[row]].index] === entity,
    }));
    const isNew = !links.some(({ correct }) => correct);
    return [...links, { row: antecedents.length + anaphor, correct: isNew }];
  });
}

async function rankWith(
  session: Session,
  documents: Batched[],
  vocabulary: Vocabulary,
): Promise<Ranking[][]> {
  const all: Ranking[][] = [];
  for (const { batches, before } of documents)
    all.push(await rankPairs(session, batches, vocabulary, before));
  return all;
}

export async function trainRanker(
  train: Batched[],
  devel: Batched[],
  options: RankerOptions,
): Promise<Stage> {
  const { features, schedule, secondPass, vectorWidth, base } = options;
  const examples = train.flatMap((document) => {
    const entities = trueEntities(document);
    return document.batches.map((batch) => ({
      keys: batch.keys,
      batch,
      labels: choiceFeeds('', choicesOf(batch, entities)),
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
    kinds: KIND_COLUMNS,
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
        devel.length === 0
          ? 0
          : develScore(devel, await rankWith(session, devel, vocabulary), USUAL_THRESHOLDS),
    },
    options,
  );
}

export async function rankAll(
  { onnx, vocabulary }: Stage,
  documents: Batched[],
): Promise<Ranking[][]> {
  const session = await Session.open(onnx);
  const rankings = await rankWith(session, documents, vocabulary);
  await session.dispose();
  return rankings;
}

/**
 * Ranks each half of the documents with a ranker trained on the other. A second pass must learn
 * from errors like those on new text, and a ranker makes few on its own training data.
 */
export async function rankHeldOut(
  documents: Batched[],
  options: RankerOptions,
): Promise<Ranking[][]> {
  const halves = [0, 1].map((half) => documents.filter((_, i) => i % 2 === half));
  const ranked: Ranking[][][] = [];
  for (const [half, heldOut] of halves.entries()) {
    const others = documents.length > 1 ? halves[1 - half] : documents;
    const ranker = await trainRanker(others, [], { ...options, onProgress: undefined });
    ranked.push(await rankAll(ranker, heldOut));
  }
  return documents.map((_, i) => ranked[i % 2][i >> 1]);
}
