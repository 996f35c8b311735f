import type { Graph, Network, Value } from '../network/graph.js';
import {
  add,
  asColumn,
  concatenate,
  dropout,
  gather,
  gatherSum,
  embeddingTable,
  scale,
  linear,
  normalise,
  relu,
} from '../network/layers.js';
import { crossEntropy, marginalLoss } from '../network/losses.js';
import { embedItems, type ItemInputs } from './embedding.js';

/** A head has an outer mention and sometimes an inner one, as in "[[Anna] and Ben]". */
export const SLOTS = 2;
export const SIDES = ['left', 'right'] as const;
export type Side = (typeof SIDES)[number];

/** Each encoder layer reads the words this far to either side, and the word's parent. */
export const LAYER_REACH = [1, 2, 1];

const EDGE_WIDTH = 32;
/** Edge patterns are hashed straight to this many rows. A power of two. */
export const PATTERN_ROWS = 4096;
const PATTERN_GAIN = 3;

export interface DetectorShape extends ItemInputs {
  edgeFlags: number;
  edgePatterns: number;
}

function edgeScores(graph: Graph, side: Side, words: Value, shape: DetectorShape): Value {
  const part = (name: string) =>
    gather(
      graph,
      linear(graph, `${side}.${name}`, words, EDGE_WIDTH),
      graph.indices(`${side}.${name}s`),
    );
  const onto = add(graph, part('head'), part('edge'), part('phrase'));
  const flags = graph.flags(`${side}.flags`, shape.edgeFlags);
  const hidden = relu(graph, linear(graph, `${side}.flags`, flags, EDGE_WIDTH, { onto, gain: 2 }));
  const deep = linear(graph, `${side}.score`, dropout(graph, hidden, shape.dropout), SLOTS, {
    gain: 0.3,
  });
  // A linear model beside the network learns from far fewer examples.
  const wide = linear(graph, `${side}.wide`, flags, SLOTS, { gain: 0, onto: deep });
  const rows = graph.indices(`${side}.patterns`, shape.edgePatterns);
  const table = embeddingTable(graph, `${side}.pattern`, rows, PATTERN_ROWS, SLOTS, 0);
  return asColumn(
    graph,
    add(graph, wide, scale(graph, gatherSum(graph, table, rows), PATTERN_GAIN)),
  );
}

/** Encodes words in context, then scores how many mentions each heads and where they start and end. */
export function detectorNetwork(shape: DetectorShape): Network {
  return {
    outputs(graph) {
      let words = embedItems(graph, shape);
      LAYER_REACH.forEach((reach, layer) => {
        const context = gather(graph, words, graph.indices(`neighbours${reach}`, 3));
        const update = linear(
          graph,
          `layer${layer}`,
          concatenate(graph, words, context),
          shape.width,
        );
        words = add(graph, words, dropout(graph, relu(graph, update), shape.dropout));
      });
      words = normalise(graph, words);
      return {
        count: linear(graph, 'count', words, SLOTS + 1, { gain: 0.3 }),
        left: edgeScores(graph, 'left', words, shape),
        right: edgeScores(graph, 'right', words, shape),
      };
    },
    losses: (graph, outputs) => [
      crossEntropy(graph, outputs.count, graph.indices('counts')),
      ...SIDES.map((side) => {
        const scores = gather(graph, outputs[side], graph.indices(`${side}.choices`, -1));
        return marginalLoss(
          graph,
          scores,
          graph.floats(`${side}.costs`, -1),
          graph.floats(`${side}.correct`, -1),
        );
      }),
    ],
  };
}
