import type { Graph, Indices, Value } from './graph.js';
import { ELEMENT } from './onnx.js';

/** Added to a score, it takes a choice out of a softmax. */
export const EXCLUDED = -1e4;

function lossFrom(graph: Graph, scores: Value, perCell: string, gradient: () => string): Value {
  const total = graph.node('ReduceSum', [perCell], { keepdims: 0 });
  return graph.derived(total, 1, [scores], (outer) => [
    () => graph.node('Mul', [gradient(), outer]),
  ]);
}

/**
 * For each row, minus the log of the summed probability of its correct choices (softmax-margin,
 * Gimpel and Smith 2010). `costs` holds each choice's cost, or EXCLUDED for padding; `correct`
 * holds 0 for a correct choice and EXCLUDED for any other.
 */
export function marginalLoss(graph: Graph, scores: Value, costs: Value, correct: Value): Value {
  const [all, wanted] = [costs, correct].map(({ name }) => graph.node('Add', [scores.name, name]));
  const [allShares, wantedShares] = [all, wanted].map((tensor) => graph.node('Softmax', [tensor]));
  // The log of a row's sum of exponentials is its largest score less the log of that score's share.
  const largest = (tensor: string) => graph.node('ReduceMax', [tensor], { axes: [1] });
  const logSum = (tensor: string, shares: string) =>
    graph.node('Sub', [largest(tensor), graph.node('Log', [largest(shares)])]);
  const perRow = graph.node('Sub', [logSum(all, allShares), logSum(wanted, wantedShares)]);
  return lossFrom(graph, scores, perRow, () => graph.node('Sub', [allShares, wantedShares]));
}

/** Softmax cross-entropy with one label a row. A label of -1 leaves its row out. */
export function crossEntropy(graph: Graph, scores: Value, labels: Indices): Value {
  const column = graph.node('Reshape', [labels.name, graph.integers(-1, 1)]);
  const classes = graph.node('Range', [
    graph.constant(Int32Array.of(0), []),
    graph.node(
      'Cast',
      [graph.node('Squeeze', [graph.node('Shape', [scores.name], { start: 1 })])],
      { to: ELEMENT.int32 },
    ),
    graph.constant(Int32Array.of(1), []),
  ]);
  const wanted = graph.node('Cast', [graph.node('Equal', [column, classes])], {
    to: ELEMENT.float,
  });
  const counted = graph.node('ReduceSum', [wanted, graph.integers(1)]);
  const shares = graph.node('Softmax', [scores.name]);
  const wantedShare = graph.node('ReduceSum', [
    graph.node('Mul', [shares, wanted]),
    graph.integers(1),
  ]);
  const logShare = graph.node('Log', [graph.node('Add', [wantedShare, graph.scalar(1e-20)])]);
  const perRow = graph.node('Neg', [graph.node('Mul', [logShare, counted])]);
  return lossFrom(graph, scores, perRow, () =>
    graph.node('Sub', [graph.node('Mul', [shares, counted]), wanted]),
  );
}
