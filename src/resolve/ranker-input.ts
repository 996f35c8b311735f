import { once } from '../adapt/memo.js';
import { vectorsAt, type Context } from '../features/context.js';
import type { EntityChoice } from '../features/entity-features.js';
import type { FlagFeature } from '../features/feature.js';
import { KIND_COUNT, type Profile } from '../features/profile.js';
import { addRival, type PairContext } from '../features/rivals.js';
import type { FeatureSet } from '../features/schema.js';
import {
  denseFlags,
  hashTable,
  writerFor,
  type FlagWriter,
  type SparseFlags,
} from '../features/tables.js';
import { matrix, temporary, vector, type Feeds } from '../network/runtime.js';

/** One anaphor and its candidate antecedents, nearest first, as positions among the mentions. It has at least one. */
export interface Question {
  anaphor: number;
  antecedents: number[];
  /** In the second pass, what the first pass found out about each. */
  entities?: EntityChoice[];
}

/** A run of anaphors with their candidates, which a ranker scores in one batch. */
export interface PairBatch {
  context: Context;
  /** The anaphors and their candidates. */
  mentions: Profile[];
  /** The anaphors in order, as positions in `mentions`. */
  asked: number[];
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

type PairFlag = FlagFeature<Profile, Profile, SecondPassContext>;

const withEntityFeatures = once((features: FeatureSet): PairFlag[] => [
  ...features.pair,
  ...features.entity.map((feature): PairFlag => ({
    ...feature,
    value: (a, _, { choice }) => (choice ? feature.value(a, choice) : 0),
  })),
]);

/** The second pass reads the entity features after the pair features. */
export function pairFlagFeatures(features: FeatureSet, secondPass: boolean): PairFlag[] {
  return secondPass ? withEntityFeatures(features) : features.pair;
}

export interface BatchOptions {
  features: FeatureSet;
  secondPass: boolean;
  mostAnaphors: number;
}

/** Gathers the pairs of one batch. The hot loop is here because V8 is slow to optimise a generator. */
class BatchBuilder {
  private readonly mentions: Profile[] = [];
  private readonly places = new Map<number, number>();
  private readonly asked: number[] = [];
  private readonly anaphors: number[] = [];
  private readonly antecedents: number[] = [];
  private readonly prior: number[] = [];
  private readonly offsets = [0];

  constructor(
    private readonly context: Context,
    private readonly profiles: readonly Profile[],
    private readonly writer: FlagWriter<Profile, Profile, SecondPassContext>,
  ) {}

  get size(): number {
    return this.asked.length;
  }

  add({ anaphor: index, antecedents, entities }: Question): void {
    const { context, profiles } = this;
    const anaphor = profiles[index];
    const place = this.placeOf(index);
    const pair: SecondPassContext = {
      context,
      agreeing: 0,
      agreeingSubjects: 0,
      sameHead: 0,
      sameText: 0,
      names: 0,
      choice: undefined,
    };
    for (let i = 0; i < antecedents.length; i++) {
      const antecedent = profiles[antecedents[i]];
      this.anaphors.push(place);
      this.antecedents.push(this.placeOf(antecedents[i]));
      pair.choice = entities?.[i];
      const cues = this.writer.addRow(anaphor, antecedent, pair);
      this.prior.push(pair.choice?.logOdds ?? cues);
      addRival(anaphor, antecedent, pair);
    }
    this.asked.push(place);
    this.offsets.push(this.anaphors.length);
  }

  finish(features: FeatureSet): PairBatch {
    const { context, mentions, asked, offsets } = this;
    return {
      context,
      mentions,
      asked,
      offsets,
      keys: hashTable(features.mention, mentions, context),
      anaphors: new Int32Array(this.anaphors),
      antecedents: new Int32Array(this.antecedents),
      flags: this.writer.take(),
      prior: new Float32Array(this.prior),
    };
  }

  private placeOf(index: number): number {
    let place = this.places.get(index);
    if (place === undefined)
      this.places.set(index, (place = this.mentions.push(this.profiles[index]) - 1));
    return place;
  }
}

/** Is done with each question before it takes the next. */
export function* pairBatchesOf(
  context: Context,
  profiles: readonly Profile[],
  questions: Iterable<Question>,
  { features, secondPass, mostAnaphors }: BatchOptions,
): Generator<PairBatch> {
  const writer = writerFor(pairFlagFeatures(features, secondPass));
  // Equal parts, so that training never takes a step on a scrap.
  const size = Math.ceil(profiles.length / Math.ceil(profiles.length / mostAnaphors));
  let builder = new BatchBuilder(context, profiles, writer);
  for (const question of questions) {
    builder.add(question);
    if (builder.size < size) continue;
    yield builder.finish(features);
    builder = new BatchBuilder(context, profiles, writer);
  }
  if (builder.size > 0) yield builder.finish(features);
}

/** One column for each kind of mention, and a last one for all. */
export const KIND_COLUMNS = KIND_COUNT + 1;

function kindsOf(mentions: readonly Profile[]): Float32Array {
  const kinds = new Float32Array(mentions.length * KIND_COLUMNS);
  mentions.forEach(({ kind }, i) => {
    kinds[i * KIND_COLUMNS + kind] = kinds[i * KIND_COLUMNS + KIND_COUNT] = 1;
  });
  return kinds;
}

/** `rows` are the batch's keys as rows of the vocabulary. */
export function pairFeeds(batch: PairBatch, rows: Int32Array): Feeds {
  const { context, mentions, flags } = batch;
  const feeds: Feeds = {
    features: matrix(rows, rows.length / mentions.length),
    anaphors: vector(batch.anaphors),
    antecedents: vector(batch.antecedents),
    flags: temporary(matrix(denseFlags(flags), flags.width)),
    prior: matrix(batch.prior, 1),
    kinds: matrix(kindsOf(mentions), KIND_COLUMNS),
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
