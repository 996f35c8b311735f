import type { Network } from '../network/graph.js';
import {
  add,
  concatenate,
  dropout,
  gather,
  linear,
  multiply,
  relu,
  stack,
  sumColumns,
} from '../network/layers.js';
import { marginalLoss } from '../network/losses.js';
import { embedItems, type ItemInputs } from './embedding.js';

export interface RankerShape extends ItemInputs {
  pairFlags: number;
  /** The width of the input that says what kind of mention each is. */
  kinds: number;
}

const PRODUCT_WIDTH = 16;
const TOP_WIDTH = 32;
const WIDE_GAIN = 1.5;

/**
 * Scores pairs of mentions, and each mention as the start of a new entity. Its one output lists
 * the pairs and then the mentions. `prior` is added as it is: a second pass corrects the first.
 */
export function rankerNetwork(shape: RankerShape): Network {
  return {
    outputs(graph) {
      const embedded = embedItems(graph, shape);
      const mentions = add(
        graph,
        embedded,
        relu(graph, linear(graph, 'mention', embedded, shape.width)),
      );
      const side = (role: string, name: string, width: number) =>
        gather(
          graph,
          linear(graph, `${role}.${name}`, mentions, width, { gain: 0.3 }),
          graph.indices(`${role}s`),
        );
      const sides = (name: string, width: number) =>
        [side('anaphor', name, width), side('antecedent', name, width)] as const;

      const onto = add(graph, ...sides('sum', shape.width));
      const flags = graph.flags('flags', shape.pairFlags);
      const hidden = relu(graph, linear(graph, 'flags', flags, shape.width, { onto, gain: 2 }));
      const product = multiply(graph, ...sides('product', PRODUCT_WIDTH));
      const joined = concatenate(graph, dropout(graph, hidden, shape.dropout / 2), product);
      const pairs = linear(graph, 'pair', relu(graph, linear(graph, 'top', joined, TOP_WIDTH)), 1, {
        gain: 0.3,
      });
      const fresh = linear(
        graph,
        'new',
        relu(graph, linear(graph, 'newTop', mentions, TOP_WIDTH)),
        1,
        { gain: 0.3 },
      );
      // A linear model for each kind of anaphor, beside the network, learns from far fewer examples.
      const kinds = gather(graph, graph.floats('kinds', shape.kinds), graph.indices('anaphors'));
      const byKind = linear(graph, 'wide', flags, shape.kinds, { gain: 0 });
      const wide = sumColumns(graph, multiply(graph, byKind, kinds), WIDE_GAIN);
      return { scores: stack(graph, add(graph, pairs, wide, graph.floats('prior', 1)), fresh) };
    },
    losses(graph, { scores }) {
      const choices = gather(graph, scores, graph.indices('choices', -1));
      return [marginalLoss(graph, choices, graph.floats('costs', -1), graph.floats('correct', -1))];
    },
  };
}
