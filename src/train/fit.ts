import { shuffled, type Random } from '../base/random.js';
import type { Stage } from '../model/store.js';
import { FEATURE_TABLE } from '../model/embedding.js';
import type { Network } from '../network/graph.js';
import { Optimiser } from '../network/optimiser.js';
import { Session, type Feeds } from '../network/runtime.js';
import type { Vocabulary } from '../network/vocabulary.js';
import {
  exportModel,
  importWeights,
  initialWeights,
  valuesOf,
  type Weights,
} from '../network/weights.js';
import type { Schedule } from './recipe.js';

export interface Progress {
  stage: 'detector' | 'ranker' | 'second pass';
  epoch: number;
  epochs: number;
  /** The mean loss of a batch. */
  loss: number;
  /** Mention F1 for the detector and CoNLL F1 for a ranker, in percent. */
  devel: number;
}

export interface Lesson<Example extends { keys: Int32Array }> {
  stage: Progress['stage'];
  network: Network;
  vocabulary: Vocabulary;
  examples: readonly Example[];
  /** `rows` are the example's keys as rows of the vocabulary. */
  feeds(example: Example, rows: Int32Array): Feeds;
  develScore(session: Session): Promise<number>;
}

export interface FitOptions {
  schedule: Schedule;
  random: Random;
  /** Weights to start from. */
  base?: Stage;
  onProgress?: (progress: Progress) => void;
}

const WARM_UP_STEPS = 30;
const PATIENCE = 3;
/** The rate for tuning a base is too low for a member that starts from nothing. */
const FRESH_RATE = 1.75;

/** Hides a share of the features, so that no prediction leans on one word or one parser's label. */
export function withFeaturesHidden(rows: Int32Array, rate: number, random: Random): Int32Array {
  if (rate === 0) return rows;
  const gap = () => Math.floor(Math.log(1 - random()) / Math.log(1 - rate));
  for (let i = gap(); i < rows.length; i += 1 + gap()) rows[i] = 0;
  return rows;
}

function inherit(weights: Weights, vocabulary: Vocabulary, base: Stage): Weights {
  for (const [name, inherited] of importWeights(base.onnx)) {
    const values = weights.get(name);
    if (values?.length === inherited.length && name !== FEATURE_TABLE) values.set(inherited);
    if (name !== FEATURE_TABLE) continue;
    const table = valuesOf(weights, name);
    const width = table.length / vocabulary.rows;
    if (width !== inherited.length / base.vocabulary.rows)
      throw new Error('The base model has another width');
    for (let row = 0; row < vocabulary.rows; row++) {
      const source = row === 0 ? 0 : base.vocabulary.row(vocabulary.keys[row - 1]);
      table.set(inherited.subarray(source * width, (source + 1) * width), row * width);
    }
  }
  return weights;
}

/**
 * Trains the members of an ensemble side by side, with a learning rate that falls to zero. An epoch
 * is kept unless devel shows it to be worse than the best by more than `tolerance`; three worse in
 * a row stop training.
 */
export async function fit<Example extends { keys: Int32Array }>(
  lesson: Lesson<Example>,
  { schedule, random, base, onProgress }: FitOptions,
): Promise<Stage> {
  const { stage, network, vocabulary, examples } = lesson;
  const { epochs, decay, embeddingDecay } = schedule;
  const members: Optimiser[] = [];
  const isFresh = (member: number) => member >= schedule.members - schedule.freshMembers;
  while (members.length < schedule.members) {
    const weights = initialWeights(network, random);
    const start = isFresh(members.length) ? undefined : base;
    members.push(
      await Optimiser.create(network, start ? inherit(weights, vocabulary, start) : weights, {
        random,
        decay,
        embeddingDecay,
      }),
    );
  }
  const rateAt = (step: number) =>
    schedule.rate * Math.min((step + 1) / WARM_UP_STEPS, 1 - step / (epochs * examples.length));

  let kept = { onnx: new Uint8Array() as Uint8Array, epoch: 0 };
  let best = -Infinity;
  for (let epoch = 1; epoch <= epochs && epoch - kept.epoch <= PATIENCE; epoch++) {
    let loss = 0;
    for (const [place, member] of members.entries()) {
      const boost = base && isFresh(place) ? FRESH_RATE : 1;
      for (const [i, example] of shuffled(examples, random).entries()) {
        const rows = withFeaturesHidden(
          vocabulary.rowsOf(example.keys),
          schedule.featureDropout,
          random,
        );
        loss += await member.step(
          lesson.feeds(example, rows),
          boost * rateAt((epoch - 1) * examples.length + i),
        );
      }
    }
    const onnx = exportModel(
      network,
      members.map((member) => member.weights()),
    );
    const session = await Session.open(onnx);
    const devel = await lesson.develScore(session);
    await session.dispose();
    // The first half is run whatever it scores: with the rate still high, scores swing.
    best = epoch * 2 <= epochs ? devel : Math.max(best, devel);
    if (devel >= best - schedule.tolerance) kept = { onnx, epoch };
    onProgress?.({
      stage,
      epoch,
      epochs,
      loss: loss / Math.max(1, examples.length * members.length),
      devel,
    });
  }
  for (const member of members) await member.dispose();
  return { onnx: kept.onnx, vocabulary };
}
