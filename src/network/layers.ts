import type { Graph, Indices, Value } from './graph.js';
import { ELEMENT } from './onnx.js';

// Every Value here is a matrix: one row an item, `width` columns.

export interface LinearOptions {
  /** Scales the initial weights; 0 starts the layer silent. */
  gain?: number;
  /** A matrix of the result's shape, added in place of a bias. */
  onto?: Value;
}

export function linear(
  graph: Graph,
  name: string,
  x: Value,
  width: number,
  { gain = 1, onto }: LinearOptions = {},
): Value {
  const spread = gain / Math.sqrt(x.width);
  const weights = graph.parameter({ name: `${name}.weights`, rows: x.width, width, spread });
  const added = onto ?? graph.parameter({ name: `${name}.bias`, rows: 1, width, spread: 0 });
  const result = graph.node('Gemm', [x.name, weights.name, added.name]);
  return graph.derived(result, width, [x, weights, added], (gradient) => [
    () => graph.node('Gemm', [gradient, weights.name], { transB: 1 }),
    () => graph.node('Gemm', [x.name, gradient], { transA: 1 }),
    () => (onto ? gradient : graph.node('ReduceSum', [gradient, graph.integers(0)])),
  ]);
}

export function add(graph: Graph, ...terms: Value[]): Value {
  const sum = terms.map(({ name }) => name).reduce((a, b) => graph.node('Add', [a, b]));
  return graph.derived(sum, terms[0].width, terms, (gradient) => terms.map(() => () => gradient));
}

/** Element by element. A `b` that is not learned may also be a scalar or a single column. */
export function multiply(graph: Graph, a: Value, b: Value): Value {
  return graph.derived(graph.node('Mul', [a.name, b.name]), a.width, [a, b], (gradient) => [
    () => graph.node('Mul', [gradient, b.name]),
    () => graph.node('Mul', [gradient, a.name]),
  ]);
}

export function scale(graph: Graph, x: Value, factor: number): Value {
  return multiply(graph, x, { name: graph.scalar(factor), width: 1, learned: false });
}

export function relu(graph: Graph, x: Value): Value {
  const result = graph.node('Relu', [x.name]);
  // Clipping a huge multiple is a step function made of vectorised kernels, which Sign is not.
  const step = () =>
    graph.node('HardSigmoid', [result], { alpha: { float: 1e20 }, beta: { float: 0 } });
  return graph.derived(result, x.width, [x], (gradient) => [
    () => graph.node('Mul', [gradient, step()]),
  ]);
}

export function concatenate(graph: Graph, ...parts: Value[]): Value {
  const widths = parts.map(({ width }) => width);
  const result = graph.node(
    'Concat',
    parts.map(({ name }) => name),
    { axis: 1 },
  );
  const width = widths.reduce((a, b) => a + b);
  return graph.derived(result, width, parts, (gradient) => {
    const inputs = [gradient, graph.integers(...widths)];
    return graph
      .nodeWithOutputs(parts.length, 'Split', inputs, { axis: 1 })
      .map((piece) => () => piece);
  });
}

/** The gradient of a gather: adds each row of `rows` to the row of `x` that it came from. */
function scatter(graph: Graph, x: Value, indices: Indices, rows: string): string {
  const zeros = graph.node('ConstantOfShape', [graph.node('Shape', [x.name])]);
  const wide = graph.node('Cast', [indices.name], { to: ELEMENT.int64 });
  const positions = graph.node('Reshape', [wide, graph.integers(-1, 1)]);
  const updates = graph.node('Reshape', [rows, graph.integers(-1, x.width)]);
  return graph.node('ScatterND', [zeros, positions, updates], { reduction: 'add' });
}

/** Picks rows of `x`. A matrix of indices gives, for each of its rows, the picked rows side by side. */
export function gather(graph: Graph, x: Value, indices: Indices): Value {
  let result = graph.node('Gather', [x.name, indices.name]);
  if (indices.width !== undefined) result = graph.node('Flatten', [result]);
  const width = indices.width === -1 ? -1 : x.width * (indices.width ?? 1);
  return graph.derived(result, width, [x], (gradient) => [
    () => scatter(graph, x, indices, gradient),
  ]);
}

/** For each row of a matrix of indices, the sum of the rows of `x` that it names. */
export function gatherSum(graph: Graph, x: Value, indices: Indices): Value {
  const rows = graph.node('Gather', [x.name, indices.name]);
  const count = indices.width ?? 1;
  // A product with ones runs several times faster than ReduceSum over a middle axis.
  const ones = graph.constant(new Float32Array(count).fill(1), [1, count]);
  const result = graph.node('Flatten', [graph.node('MatMul', [ones, rows])]);
  return graph.derived(result, x.width, [x], (gradient) => [
    () => scatter(graph, x, indices, graph.node('Tile', [gradient, graph.integers(1, count)])),
  ]);
}

/** A table to `gather` or `gatherSum` from with `indices`, which must index nothing else. */
export function embeddingTable(
  graph: Graph,
  name: string,
  indices: Indices,
  rows: number,
  width: number,
  spread = 0.05,
): Value {
  return graph.parameter({ name, rows, width, spread, indexedBy: indices.name });
}

/** Gives each row mean 0 and variance 1, with no learned scale. */
export function normalise(graph: Graph, x: Value): Value {
  const ones = graph.constant(new Float32Array(x.width).fill(1), [x.width]);
  const [result, , inverseSpread] = graph.nodeWithOutputs(
    graph.random ? 3 : 1,
    'LayerNormalization',
    [x.name, ones],
  );
  const mean = (tensor: string) => graph.node('ReduceMean', [tensor], { axes: [1] });
  return graph.derived(result, x.width, [x], (gradient) => [
    () => {
      const along = graph.node('Mul', [result, mean(graph.node('Mul', [gradient, result]))]);
      const centred = graph.node('Sub', [gradient, mean(gradient)]);
      return graph.node('Mul', [graph.node('Sub', [centred, along]), inverseSpread]);
    },
  ]);
}

const DROPOUT_MASKS = 1024;

/** Each row draws one of a pool of masks, since a random number for each cell costs more than the layer. */
export function dropout(graph: Graph, x: Value, rate: number): Value {
  const { random } = graph;
  if (!random || rate === 0) return x;
  const masks = Float32Array.from({ length: (DROPOUT_MASKS + 1) * x.width }, () =>
    random() < rate ? 0 : 1 / (1 - rate),
  );
  const oneForEachRow = graph.node('ConstantOfShape', [graph.node('Shape', [x.name], { end: 1 })]);
  const draws = graph.node('RandomUniformLike', [oneForEachRow], {
    high: { float: DROPOUT_MASKS },
    seed: { float: 1 + Math.floor(random() * 2 ** 23) },
  });
  const mask = graph.node('Gather', [
    graph.constant(masks, [DROPOUT_MASKS + 1, x.width]),
    graph.node('Cast', [draws], { to: ELEMENT.int32 }),
  ]);
  return multiply(graph, x, { name: mask, width: x.width, learned: false });
}

/** The cells of `x`, row by row, as a single column. */
export function asColumn(graph: Graph, x: Value): Value {
  const reshape = (tensor: string, width: number) =>
    graph.node('Reshape', [tensor, graph.integers(-1, width)]);
  return graph.derived(reshape(x.name, 1), 1, [x], (gradient) => [
    () => reshape(gradient, x.width),
  ]);
}

/** The sum of each row, times `factor`, as a single column. */
export function sumColumns(graph: Graph, x: Value, factor: number): Value {
  const factors = graph.constant(new Float32Array(x.width).fill(factor), [x.width, 1]);
  return graph.derived(graph.node('MatMul', [x.name, factors]), 1, [x], (gradient) => [
    () => graph.node('Gemm', [gradient, factors], { transB: 1 }),
  ]);
}

/** The rows of `top` and then those of `bottom`. */
export function stack(graph: Graph, top: Value, bottom: Value): Value {
  const result = graph.node('Concat', [top.name, bottom.name], { axis: 0 });
  return graph.derived(result, top.width, [top, bottom], (gradient) => {
    const heights = [top, bottom].map(({ name }) => graph.node('Shape', [name], { end: 1 }));
    const inputs = [gradient, graph.node('Concat', heights, { axis: 0 })];
    return graph.nodeWithOutputs(2, 'Split', inputs, { axis: 0 }).map((piece) => () => piece);
  });
}
