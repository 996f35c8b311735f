import { describe, expect, it } from 'vitest';
import { sentenceFeeds, NO_VECTORS } from '../../src/annotate/batch.js';
import { seededRandom } from '../../src/base/random.js';
import { Graph, type Network } from '../../src/network/graph.js';
import { add, linear } from '../../src/network/layers.js';
import { crossEntropy } from '../../src/network/losses.js';
import { ELEMENT, encodeModel } from '../../src/network/onnx.js';
import { matrix, Session, vector } from '../../src/network/runtime.js';
import * as sequence from '../../src/network/sequences.js';
import { initialWeights, parametersOf } from '../../src/network/weights.js';

const word = { featureRows: new Int32Array(0), vectorRow: -1 };
const STRIDE = 6;
const layout = sentenceFeeds([Array(5).fill(word), Array(3).fill(word)], STRIDE, NO_VECTORS);

const network: Network = {
  outputs(g) {
    const start = g.parameter({ name: 'x', rows: 2 * STRIDE, width: 3, spread: 1 });
    const x = sequence.window(g, start, g.indices('neighbours', 3), () =>
      g.indices('neighbourCells', 3),
    );
    const padding = g.floats('padding', -1);
    const rows = new sequence.Sequences(g, padding);
    const pairs = rows.compare(linear(g, 'query', x, 2), linear(g, 'key', x, 2));
    const between = sequence.sumBetween(
      g,
      sequence.sigmoid(g, pairs),
      g.floats('after', -1),
      g.floats('before', -1),
    );
    const byDistance = sequence.pickColumns(
      g,
      linear(g, 'distance', x, 24),
      g.indices('distances', -1),
    );
    const shares = sequence.softmax(g, add(g, pairs, between, byDistance, padding));
    return {
      classes: add(g, rows.collect(shares, start), rows.receive(shares, linear(g, 'up', x, 3))),
    };
  },
  losses: (g, { classes }) => [crossEntropy(g, classes, g.indices('labels'))],
};

describe('sequence layers', () => {
  it('have gradients that match finite differences', async () => {
    const graph: Graph = new Graph((p) => graph.input(p.name, ELEMENT.float, [p.rows, p.width]));
    const losses = network.losses(graph, network.outputs(graph));
    graph.output('loss', losses[0].name);
    for (const [name, gradient] of graph.gradients(losses)) graph.output(`d/${name}`, gradient);
    const session = await Session.open(encodeModel(graph.onnx));
    const weights = initialWeights(network, seededRandom(3));
    const feeds = {
      ...layout,
      labels: vector(Int32Array.of(0, 1, 2, 0, 1, 2, 1, 1, 0, 2, -1, -1)),
      ...Object.fromEntries(
        parametersOf(network).map((p) => [p.name, matrix(weights.get(p.name)!, p.width)]),
      ),
    };
    const exact = await session.run(feeds);
    for (const [name, values] of weights) {
      expect(
        exact[`d/${name}`].some((slope) => Math.abs(slope) > 0.01),
        name,
      ).toBe(true);
      for (let i = 0; i < values.length; i++) {
        const value = values[i];
        const lossAt = async (step: number) => (
          (values[i] = value + step),
          (await session.run(feeds)).loss[0]
        );
        const slope = ((await lossAt(0.005)) - (await lossAt(-0.005))) / 0.01;
        values[i] = value;
        expect(exact[`d/${name}`][i], `${name}[${i}]`).toBeCloseTo(slope, 2);
      }
    }
  });

  it('sum only what lies strictly between two items', async () => {
    const graph = new Graph(({ name }) => name);
    const [cells, after, before] = ['cells', 'after', 'before'].map((name) =>
      graph.floats(name, -1),
    );
    graph.output('sums', sequence.sumBetween(graph, cells, after, before).name);
    const session = await Session.open(encodeModel(graph.onnx));
    const powers = Float32Array.from({ length: 2 * STRIDE * STRIDE }, (_, i) => 10 ** (i % STRIDE));
    const { sums } = await session.run({ ...layout, cells: matrix(powers, STRIDE) });
    expect([...sums.subarray(STRIDE, 2 * STRIDE)]).toEqual([0, 0, 0, 100, 1100, 11100]);
    expect([...sums.subarray(4 * STRIDE, 5 * STRIDE)]).toEqual([0, 1100, 1000, 0, 0, 0]);
  });
});
