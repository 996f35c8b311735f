import type { Random } from '../base/random.js';
import { Graph, type Network, type Parameter } from './graph.js';
import { ELEMENT, encodeModel } from './onnx.js';
import { release } from './release.js';
import { matrix, Session, temporary, type Feeds } from './runtime.js';
import { parametersOf, valuesOf, type Weights } from './weights.js';

export interface OptimiserOptions {
  random: Random;
  /** Decoupled weight decay: each step shrinks a weight by this times the learning rate. */
  decay?: number;
  /** The same for the embedding rows that a step uses. */
  embeddingDecay?: number;
}

const MOMENTUM = 0.9;
const VARIANCE_MOMENTUM = 0.995;
/** A row of state holds a row of weights and then Adam's two moments for it. */
const SLOTS = 3;

function trainingGraph(network: Network, options: OptimiserOptions): Uint8Array {
  const states = new Map<Parameter, string[]>();
  const graph: Graph = new Graph((parameter) => {
    const state = graph.input(`state/${parameter.name}`, ELEMENT.float, [
      -1,
      SLOTS * parameter.width,
    ]);
    const slots = graph.nodeWithOutputs(SLOTS, 'Split', [state], { axis: 1 });
    states.set(parameter, slots);
    return slots[0];
  }, options.random);
  const losses = network.losses(graph, network.outputs(graph));
  graph.output(
    'loss',
    graph.node(
      'Sum',
      losses.map(({ name }) => name),
    ),
  );
  const gradients = graph.gradients(losses);

  const rate = graph.input('rate', ELEMENT.float, [1]);
  const correctedRate = graph.input('correctedRate', ELEMENT.float, [1]);
  const times = (tensor: string, factor: number) =>
    graph.node('Mul', [tensor, graph.scalar(factor)]);
  const plus = (tensor: string, term: number) => graph.node('Add', [tensor, graph.scalar(term)]);
  // The moments are kept as decaying sums and not means, which saves two passes over the weights.
  const blend = (old: string, latest: string, keep: number) =>
    graph.node('Add', [times(old, keep), latest]);
  const [shrink, embeddingShrink] = [options.decay, options.embeddingDecay].map((decay = 0) =>
    plus(times(rate, -decay), 1),
  );
  for (const [parameter, [weights, oldMean, oldVariance]] of states) {
    // The small term keeps the moments of idle weights from becoming slow subnormal numbers.
    const gradient = plus(gradients.get(parameter.name) ?? times(weights, 0), 1e-14);
    const mean = blend(oldMean, gradient, MOMENTUM);
    const variance = blend(oldVariance, graph.node('Mul', [gradient, gradient]), VARIANCE_MOMENTUM);
    const direction = graph.node('Div', [mean, plus(graph.node('Sqrt', [variance]), 1e-5)]);
    const shrunk = graph.node('Mul', [weights, parameter.indexedBy ? embeddingShrink : shrink]);
    const updated = graph.node('Sub', [shrunk, graph.node('Mul', [direction, correctedRate])]);
    graph.output(
      `next/${parameter.name}`,
      graph.node('Concat', [updated, mean, variance], { axis: 1 }),
    );
  }
  return encodeModel(graph.onnx);
}

/** Renumbers `ids` from 0 in order of appearance, and lists the rows that they stood for. */
function compact(ids: Int32Array, rowCount: number): { local: Int32Array; rows: number[] } {
  const places = new Int32Array(rowCount).fill(-1);
  const local = new Int32Array(ids.length);
  const rows: number[] = [];
  for (let i = 0; i < ids.length; i++) {
    if (places[ids[i]] < 0) places[ids[i]] = rows.push(ids[i]) - 1;
    local[i] = places[ids[i]];
  }
  return { local, rows };
}

/** AdamW. The forward pass, the gradients and the update are one ONNX graph. */
export class Optimiser {
  private steps = 0;
  private readonly states = new Map<Parameter, Float32Array>();

  private constructor(
    private readonly session: Session,
    parameters: Parameter[],
    weights: Weights,
  ) {
    for (const parameter of parameters) {
      const { name, rows, width } = parameter;
      const values = valuesOf(weights, name);
      const state = new Float32Array(rows * width * SLOTS);
      for (let row = 0; row < rows; row++) {
        state.set(values.subarray(row * width, (row + 1) * width), row * width * SLOTS);
      }
      this.states.set(parameter, state);
    }
  }

  static async create(
    network: Network,
    weights: Weights,
    options: OptimiserOptions,
  ): Promise<Optimiser> {
    const session = await Session.open(trainingGraph(network, options));
    return new Optimiser(session, parametersOf(network), weights);
  }

  /** Learns from one batch and returns its loss before the update. */
  async step(batch: Feeds, rate: number): Promise<number> {
    this.steps++;
    const weightSum = (keep: number) => (1 - keep ** this.steps) / (1 - keep);
    const correction = Math.sqrt(weightSum(VARIANCE_MOMENTUM)) / weightSum(MOMENTUM);
    const feeds: Feeds = {
      ...batch,
      rate: { data: Float32Array.of(rate), shape: [1] },
      correctedRate: { data: Float32Array.of(rate * correction), shape: [1] },
    };
    const usedRows = new Map<Parameter, number[]>();
    for (const [parameter, state] of this.states) {
      const stride = parameter.width * SLOTS;
      let used = state;
      if (parameter.indexedBy) {
        const { data, shape } = batch[parameter.indexedBy];
        const { local, rows } = compact(data as Int32Array, parameter.rows);
        feeds[parameter.indexedBy] = temporary({ data: local, shape });
        usedRows.set(parameter, rows);
        used = new Float32Array(rows.length * stride);
        rows.forEach((row, i) =>
          used.set(state.subarray(row * stride, (row + 1) * stride), i * stride),
        );
      }
      feeds[`state/${parameter.name}`] = temporary(matrix(used, stride));
    }
    const outputs = await this.session.run(feeds);
    for (const [parameter, state] of this.states) {
      const next = outputs[`next/${parameter.name}`];
      const stride = parameter.width * SLOTS;
      const rows = usedRows.get(parameter);
      if (!rows) this.states.set(parameter, next);
      else {
        rows.forEach((row, i) =>
          state.set(next.subarray(i * stride, (i + 1) * stride), row * stride),
        );
        release([next]);
      }
    }
    return outputs.loss[0];
  }

  /** A copy of the current weights. */
  weights(): Weights {
    const weights: Weights = new Map();
    for (const [{ name, rows, width }, state] of this.states) {
      const values = new Float32Array(rows * width);
      for (let row = 0; row < rows; row++) {
        values.set(state.subarray(row * width * SLOTS, (row * SLOTS + 1) * width), row * width);
      }
      weights.set(name, values);
    }
    return weights;
  }

  dispose(): Promise<void> {
    return this.session.dispose();
  }
}
