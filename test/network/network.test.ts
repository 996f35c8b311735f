import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../src/base/random.js';
import { Graph, type Network } from '../../src/network/graph.js';
import * as layer from '../../src/network/layers.js';
import { crossEntropy, EXCLUDED, marginalLoss } from '../../src/network/losses.js';
import { ELEMENT, encodeModel } from '../../src/network/onnx.js';
import { Optimiser } from '../../src/network/optimiser.js';
import { matrix, Session, vector } from '../../src/network/runtime.js';
import { Vocabulary } from '../../src/network/vocabulary.js';
import {
  exportModel,
  importWeights,
  initialWeights,
  parametersOf,
} from '../../src/network/weights.js';

const networkWith = (dropout: number): Network => ({
  outputs(g) {
    const ids = g.indices('ids', 2);
    const embedded = layer.gatherSum(g, layer.embeddingTable(g, 'table', ids, 6, 4, 0.8), ids);
    const x = layer.normalise(
      g,
      layer.linear(g, 'flags', g.flags('flags', 2), 4, { onto: embedded }),
    );
    const context = layer.gather(g, x, g.indices('neighbours', 2));
    const hidden = layer.relu(g, layer.linear(g, 'hidden', layer.concatenate(g, x, context), 4));
    const mixed = layer.add(
      g,
      layer.multiply(g, layer.dropout(g, hidden, dropout), x),
      layer.scale(g, x, 0.5),
    );
    return {
      classes: layer.linear(g, 'classes', mixed, 3),
      score: layer.stack(g, layer.linear(g, 'score', mixed, 1), layer.asColumn(g, hidden)),
    };
  },
  losses: (g, { classes, score }) => [
    crossEntropy(g, classes, g.indices('labels')),
    marginalLoss(
      g,
      layer.gather(g, score, g.indices('choices', -1)),
      g.floats('costs', -1),
      g.floats('correct', -1),
    ),
  ],
});

const batch = {
  ids: matrix(Int32Array.of(0, 1, 1, 1, 2, 3, 4, 0), 2),
  flags: matrix(Uint8Array.of(1, 0, 0, 1, 1, 1, 0, 0), 2),
  neighbours: matrix(Int32Array.of(0, 1, 0, 2, 1, 3, 2, 2), 2),
  labels: vector(Int32Array.of(2, 0, -1, 1)),
  choices: matrix(Int32Array.of(0, 9, 2, 3, 14, 0), 3),
  costs: matrix(Float32Array.of(0, 0, 1, 0, 0.5, EXCLUDED), 3),
  correct: matrix(Float32Array.of(0, 0, EXCLUDED, 0, EXCLUDED, EXCLUDED), 3),
};

async function train(seed: number) {
  const [network, random] = [networkWith(0.1), seededRandom(seed)];
  const optimiser = await Optimiser.create(network, initialWeights(network, random), { random });
  const losses = [];
  for (let i = 0; i < 150; i++) losses.push(await optimiser.step(batch, 0.02));
  return {
    losses,
    weights: optimiser.weights(),
    model: exportModel(network, [optimiser.weights()]),
  };
}

describe('networks', () => {
  it('has gradients that match finite differences', async () => {
    const network = networkWith(0);
    const graph: Graph = new Graph(
      (p) => graph.input(p.name, ELEMENT.float, [p.rows, p.width]),
      seededRandom(1),
    );
    const losses = network.losses(graph, network.outputs(graph));
    graph.output(
      'loss',
      graph.node(
        'Sum',
        losses.map(({ name }) => name),
      ),
    );
    for (const [name, gradient] of graph.gradients(losses)) graph.output(`d/${name}`, gradient);
    const session = await Session.open(encodeModel(graph.onnx));
    const weights = initialWeights(network, seededRandom(3));
    const feeds = Object.fromEntries(
      parametersOf(network).map((p) => [p.name, matrix(weights.get(p.name)!, p.width)]),
    );
    const run = () => session.run({ ...batch, ...feeds });
    const exact = await run();
    for (const [name, values] of weights) {
      for (const [i, value] of values.entries()) {
        values[i] = value + 1e-3;
        const above = (await run()).loss[0];
        values[i] = value - 1e-3;
        const below = (await run()).loss[0];
        values[i] = value;
        expect(exact[`d/${name}`][i], `${name}[${i}]`).toBeCloseTo((above - below) / 2e-3, 2);
      }
    }
  });

  it('learns, and the exported model gives the learned labels', async () => {
    const { losses, model } = await train(1);
    expect(losses.at(-1)).toBeLessThan(losses[0] / 10);
    const { classes } = await (await Session.open(model)).run(batch);
    const best = (row: number) =>
      classes.indexOf(Math.max(...classes.slice(row * 3, row * 3 + 3))) % 3;
    expect([best(0), best(1), best(3)]).toEqual([2, 0, 1]);
  });

  it('gives the same bytes for the same seed only', async () => {
    const { model } = await train(1);
    expect((await train(1)).model).toEqual(model);
    expect((await train(2)).model).not.toEqual(model);
  });

  it('reads weights back from an exported model', async () => {
    const { weights, model } = await train(1);
    const imported = importWeights(model);
    for (const [name, values] of weights) {
      values.forEach((value, i) => expect(imported.get(name)![i]).toBeCloseTo(value, 1));
    }
  });

  it('averages the members of an ensemble', async () => {
    const network = networkWith(0);
    const members = [1, 2].map((seed) => initialWeights(network, seededRandom(seed)));
    const score = async (...weights: typeof members) =>
      (await (await Session.open(exportModel(network, weights))).run(batch)).score[0];
    expect(await score(...members)).toBeCloseTo(
      ((await score(members[0])) + (await score(members[1]))) / 2,
      5,
    );
  });
});

it('keeps frequent features in a vocabulary and gives the rest row 0', () => {
  const counts = new Map([
    [0, 2],
    [-8, 9],
    [8, 5],
    [16, 1],
  ]);
  const vocabulary = Vocabulary.fromBytes(Vocabulary.fromCounts(counts, 2, 10).toBytes());
  expect([-8, 8, 0, 16].map((key) => vocabulary.row(key))).toEqual([1, 2, 3, 0]);
});
