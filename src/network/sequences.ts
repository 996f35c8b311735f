import type { Graph, Indices, Value } from './graph.js';
import { ELEMENT } from './onnx.js';

// Layers for a batch of sequences of one length, stacked as the rows of a matrix. A pair matrix
// has a row for each item and a column for each item of the same sequence.

/** The width of a pair matrix, which each batch decides. */
const PAIRS = -1;

/** Each item's neighbours side by side. `inverse` lists the cells, row by row, that name each item. */
export function window(graph: Graph, x: Value, neighbours: Indices, inverse: () => Indices): Value {
  const count = neighbours.width ?? 1;
  const result = graph.node('Flatten', [graph.node('Gather', [x.name, neighbours.name])]);
  return graph.derived(result, x.width * count, [x], (gradient) => [
    () => {
      // A second gather is several times faster than the scatter that the general case needs.
      const cells = graph.node('Reshape', [gradient, graph.integers(-1, x.width)]);
      const ones = graph.constant(new Float32Array(count).fill(1), [1, count]);
      const rows = graph.node('Gather', [cells, inverse().name]);
      return graph.node('Flatten', [graph.node('MatMul', [ones, rows])]);
    },
  ]);
}

export function softmax(graph: Graph, x: Value): Value {
  const result = graph.node('Softmax', [x.name]);
  return graph.derived(result, x.width, [x], (gradient) => [
    () => {
      const weighted = graph.node('Mul', [gradient, result]);
      const total = graph.node('ReduceSum', [weighted, graph.integers(1)]);
      return graph.node('Sub', [weighted, graph.node('Mul', [result, total])]);
    },
  ]);
}

export function sigmoid(graph: Graph, x: Value): Value {
  const result = graph.node('Sigmoid', [x.name]);
  const slope = () => graph.node('Sub', [result, graph.node('Mul', [result, result])]);
  return graph.derived(result, x.width, [x], (gradient) => [
    () => graph.node('Mul', [gradient, slope()]),
  ]);
}

/** A pair matrix whose cells are picked from their own row of `x`, by column number. */
export function pickColumns(graph: Graph, x: Value, columns: Indices): Value {
  const result = graph.node('GatherElements', [x.name, columns.name], { axis: 1 });
  return graph.derived(result, PAIRS, [x], (gradient) => [
    () => {
      const zeros = graph.node('ConstantOfShape', [graph.node('Shape', [x.name])]);
      const attributes = { axis: 1, reduction: 'add' };
      return graph.node('ScatterElements', [zeros, columns.name, gradient], attributes);
    },
  ]);
}

/** Products within each sequence of a batch. */
export class Sequences {
  private readonly shape: string;

  /** `pairs` is any pair matrix: its width is the length of the sequences. */
  constructor(
    private readonly graph: Graph,
    pairs: Value,
  ) {
    const length = graph.node('Shape', [pairs.name], { start: 1 });
    const count = graph.node('Div', [graph.node('Shape', [pairs.name], { end: 1 }), length]);
    this.shape = graph.node('Concat', [count, length, graph.integers(-1)], { axis: 0 });
  }

  /** The pair matrix of the dot products of each query with the keys of its sequence. */
  compare(queries: Value, keys: Value): Value {
    const result = this.product(queries.name, keys.name, 'second');
    return this.graph.derived(result, PAIRS, [queries, keys], (gradient) => [
      () => this.product(gradient, keys.name),
      () => this.product(gradient, queries.name, 'first'),
    ]);
  }

  /** For each item, the sum of its sequence's values, weighted by its row of `weights`. */
  collect(weights: Value, values: Value): Value {
    const result = this.product(weights.name, values.name);
    return this.graph.derived(result, values.width, [weights, values], (gradient) => [
      () => this.product(gradient, values.name, 'second'),
      () => this.product(weights.name, gradient, 'first'),
    ]);
  }

  /** The same, weighted by the item's column: what it receives from those that point at it. */
  receive(weights: Value, values: Value): Value {
    const result = this.product(weights.name, values.name, 'first');
    return this.graph.derived(result, values.width, [weights, values], (gradient) => [
      () => this.product(values.name, gradient, 'second'),
      () => this.product(weights.name, gradient),
    ]);
  }

  private product(first: string, second: string, transposed?: 'first' | 'second'): string {
    const { graph } = this;
    const stacked = (tensor: string, transpose: boolean) => {
      const stack = graph.node('Reshape', [tensor, this.shape]);
      return transpose ? graph.node('Transpose', [stack], { perm: [0, 2, 1] }) : stack;
    };
    const factors = [
      stacked(first, transposed === 'first'),
      stacked(second, transposed === 'second'),
    ];
    return graph.node('Flatten', [graph.node('MatMul', factors)], { axis: 2 });
  }
}

/**
 * For each pair, the sum of the row's cells that lie strictly between its two items. `after` and
 * `before` hold 1 where the column's item comes after, or before, the row's.
 */
export function sumBetween(graph: Graph, pairs: Value, after: Value, before: Value): Value {
  const length = graph.node('Shape', [pairs.name], { start: 1 });
  const square = graph.node('ConstantOfShape', [
    graph.node('Concat', [length, length], { axis: 0 }),
  ]);
  const ones = graph.node('Add', [square, graph.scalar(1)]);
  const triangle = graph.node('Trilu', [ones, graph.constant(BigInt64Array.of(1n), [])]);
  // A product with a triangle of ones is a running sum, and much faster than CumSum.
  const running = (tensor: string, side: Value, transB: number) => {
    const sums = graph.node('Gemm', [graph.node('Mul', [tensor, side.name]), triangle], { transB });
    return graph.node('Mul', [sums, side.name]);
  };
  const outwards = (tensor: string, reversed: number) =>
    graph.node('Add', [running(tensor, after, reversed), running(tensor, before, 1 - reversed)]);
  return graph.derived(outwards(pairs.name, 0), PAIRS, [pairs], (gradient) => [
    () => outwards(gradient, 1),
  ]);
}

/** For each row of a pair matrix, the row number of the item at its best column. */
export function bestRows(graph: Graph, scores: Value, sequenceStarts: Indices): Indices {
  const best = graph.node('ArgMax', [scores.name], { axis: 1, keepdims: 0 });
  const column = graph.node('Cast', [best], { to: ELEMENT.int32 });
  return { name: graph.node('Add', [column, sequenceStarts.name]) };
}
