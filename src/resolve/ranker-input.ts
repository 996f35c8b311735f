import { vectorsAt, type Context } from '../features/context.js';
import type { EntityChoice } from '../features/entity-features.js';
import type { FlagFeature } from '../features/feature.js';
import { addRival, type PairContext } from '../features/pair-features.js';
import type { Profile } from '../features/profile.js';
import type { FeatureSet } from '../features/schema.js';
import { denseFlags, FlagWriter, hashTable, type SparseFlags } from '../features/tables.js';
import { matrix, vector, type Feeds } from '../network/runtime.js';

/** One anaphor's candidate antecedents, nearest first. */
export interface Question {
  antecedents: Int32Array;
  /** In the second pass, what the first pass found out about each. */
  entities?: EntityChoice[];
}

/** A run of anaphors with their candidates, which a ranker scores in one batch. */
export interface PairBatch {
  context: Context;
  /** The anaphors in order, then the earlier mentions among their candidates. */
  mentions: Profile[];
  keys: Int32Array;
  /** For each pair, positions in `mentions`. */
  anaphors: Int32Array;
  antecedents: Int32Array;
  /** Where each anaphor's pairs start, and then their total. */
  offsets: number[];
  flags: SparseFlags;
  prior: Float32Array;
}

interface SecondPassContext extends PairContext {
  choice: EntityChoice | undefined;
}

/** The second pass reads the entity features after the pair features. */
export function pairFlagFeatures(
  features: FeatureSet,
  secondPass: boolean,
): FlagFeature<Profile, Profile, SecondPassContext>[] {
  if (!secondPass) return features.pair;
  const entityFeatures = features.entity.map((feature) => ({
    ...feature,
    value: (a: Profile, _: Profile, { choice }: SecondPassContext) =>
      choice ? feature.value(a, choice) : 0,
  }));
  return [...features.pair, ...entityFeatures];
}

export interface BatchOptions {
  features: FeatureSet;
  secondPass: boolean;
  mostAnaphors: number;
}

/** Takes one question for each profile in turn, and is done with it before it takes the next. */
export function* pairBatchesOf(
  context: Context,
  profiles: readonly Profile[],
  questions: Iterator<Question, void>,
  { features, secondPass, mostAnaphors }: BatchOptions,
): Generator<PairBatch> {
  const writer = new FlagWriter(pairFlagFeatures(features, secondPass));
  const size = Math.ceil(profiles.length / Math.ceil(profiles.length / mostAnaphors));
  for (let from = 0; from < profiles.length; from += size) {
    const mentions = profiles.slice(from, from + size);
    const earlier = new Map<number, number>();
    const [anaphors, antecedents, prior, offsets]: number[][] = [[], [], [], [0]];
    for (let local = 0, count = mentions.length; local < count; local++) {
      const anaphor = mentions[local];
      const question = questions.next().value as Question;
      const pair: SecondPassContext = {
        context,
        agreeing: 0,
        agreeingSubjects: 0,
        sameHead: 0,
        sameText: 0,
        choice: undefined,
      };
      for (let i = 0; i < question.antecedents.length; i++) {
        const index = question.antecedents[i];
        if (index < from && !earlier.has(index))
          earlier.set(index, mentions.push(profiles[index]) - 1);
        anaphors.push(local);
        antecedents.push(index < from ? (earlier.get(index) ?? 0) : index - from);
        pair.choice = question.entities?.[i];
        const cues = writer.addRow(anaphor, profiles[index], pair);
        prior.push(pair.choice?.logOdds ?? cues);
        addRival(anaphor, profiles[index], pair);
      }
      offsets.push(anaphors.length);
    }
    yield {
      context,
      mentions,
      keys: hashTable(features.mention, mentions, context),
      anaphors: new Int32Array(anaphors),
      antecedents: new Int32Array(antecedents),
      offsets,
      flags: writer.take(),
      prior: new Float32Array(prior),
    };
  }
}

/** `rows` are the batch's keys as rows of the vocabulary. */
export function pairFeeds(batch: PairBatch, rows: Int32Array): Feeds {
  const { context, mentions, flags } = batch;
  const feeds: Feeds = {
    features: matrix(rows, rows.length / mentions.length),
    anaphors: vector(batch.anaphors),
    antecedents: vector(batch.antecedents),
    flags: matrix(denseFlags(flags), flags.width),
    prior: matrix(batch.prior, 1),
  };
  if (context.lexicon)
    feeds.vectors = matrix(
      vectorsAt(
        context,
        mentions.map(({ head }) => head),
      ),
      context.lexicon.dimensions,
    );
  return feeds;
}
