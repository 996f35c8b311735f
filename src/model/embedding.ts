import type { Graph, Value } from '../network/graph.js';
import { dropout, embeddingTable, gatherSum, linear, normalise } from '../network/layers.js';

export const FEATURE_TABLE = 'features';

/** How words or mentions enter a network. */
export interface ItemInputs {
  features: number;
  vocabularyRows: number;
  /** The width of the word vectors; 0 in a closed model. */
  vectorWidth: number;
  width: number;
  dropout: number;
}

export function embedItems(graph: Graph, shape: ItemInputs): Value {
  const rows = graph.indices('features', shape.features);
  let items = gatherSum(
    graph,
    embeddingTable(graph, FEATURE_TABLE, rows, shape.vocabularyRows, shape.width, 0.03),
    rows,
  );
  if (shape.vectorWidth > 0) {
    const vectors = dropout(graph, graph.floats('vectors', shape.vectorWidth), shape.dropout);
    items = linear(graph, 'vectors', vectors, shape.width, { onto: items, gain: 0 });
  }
  return dropout(graph, normalise(graph, items), shape.dropout);
}
