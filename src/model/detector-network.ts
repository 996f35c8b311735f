import type { Graph, Network, Value } from '../network/graph.js';
import {
  add,
  asColumn,
  concatenate,
  dropout,
  gather,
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

export interface DetectorShape extends ItemInputs {
  edgeFlags: number;
}

function edgeScores(graph: Graph, side: Side, words: Value, shape: DetectorShape): Value {
  const part = (name: string) =>
    gather(
      graph,
      linear(graph, `${side}.${name}`, words, shape.width),
      graph.indices(`${side}.${name}s`),
    );
  const onto = add(graph, part('head'), part('edge'));
  const flags = graph.flags(`${side}.flags`, shape.edgeFlags);
  const hidden = relu(graph, linear(graph, `${side}.flags`, flags, shape.width, { onto, gain: 2 }));
  return asColumn(graph, linear(graph, `${side}.score`, hidden, SLOTS, { gain: 0.3 }));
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
