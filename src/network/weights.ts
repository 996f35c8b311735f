import type { Random } from '../base/random.js';
import { Graph, type Network, type Parameter } from './graph.js';
import { ELEMENT, encodeModel, readInitializers } from './onnx.js';

/** Each parameter's values, row by row. */
export type Weights = Map<string, Float32Array>;

export function parametersOf(network: Network): Parameter[] {
  const parameters: Parameter[] = [];
  const graph = new Graph((parameter) => {
    parameters.push(parameter);
    return parameter.name;
  });
  network.outputs(graph);
  return parameters;
}

export function initialWeights(network: Network, random: Random): Weights {
  const weights: Weights = new Map();
  for (const { name, rows, width, spread } of parametersOf(network)) {
    const values = new Float32Array(rows * width);
    const range = spread * Math.sqrt(12);
    if (spread > 0) for (let i = 0; i < values.length; i++) values[i] = (random() - 0.5) * range;
    weights.set(name, values);
  }
  return weights;
}

export function valuesOf(weights: Weights, name: string): Float32Array {
  const values = weights.get(name);
  if (!values) throw new Error(`No weights for the parameter "${name}"`);
  return values;
}

/** A byte a weight and a scale a row. The runtime expands them once, when it loads the model. */
function quantised(
  graph: Graph,
  name: string,
  { rows, width }: Parameter,
  values: Float32Array,
): string {
  if (rows === 1 || width === 1) return graph.constant(values, [rows, width], name);
  const bytes = new Int8Array(values.length);
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const end = (row + 1) * width;
    let largest = 1e-12;
    for (let i = row * width; i < end; i++) largest = Math.max(largest, Math.abs(values[i]));
    scales[row] = largest / 127;
    for (let i = row * width; i < end; i++) bytes[i] = Math.round(values[i] / scales[row]);
  }
  const floats = graph.node('Cast', [graph.constant(bytes, [rows, width], name)], {
    to: ELEMENT.float,
  });
  return graph.node('Mul', [floats, graph.constant(scales, [rows, 1], `${name}/scales`)]);
}

/** An ONNX model whose outputs are the mean of those of one or more sets of weights. */
export function exportModel(network: Network, members: readonly Weights[]): Uint8Array {
  const graph = new Graph(({ name }) => name);
  const outputs = members.map((weights, member) => {
    graph.useParameters((parameter) =>
      quantised(graph, `${member}/${parameter.name}`, parameter, valuesOf(weights, parameter.name)),
    );
    return network.outputs(graph);
  });
  for (const name of Object.keys(outputs[0])) {
    const each = outputs.map((output) => output[name].name);
    graph.output(name, each.length === 1 ? each[0] : graph.node('Mean', each));
  }
  return encodeModel(graph.onnx);
}

/** The weights of the first member of an exported model, to train further. */
export function importWeights(model: Uint8Array): Weights {
  const initializers = readInitializers(model);
  const weights: Weights = new Map();
  for (const [name, data] of initializers) {
    if (!name.startsWith('0/') || name.endsWith('/scales')) continue;
    const scaleData = initializers.get(`${name}/scales`);
    const scales = scaleData && new Float32Array(scaleData);
    const values = scales ? Float32Array.from(new Int8Array(data)) : new Float32Array(data);
    if (scales) {
      const width = values.length / scales.length;
      for (let i = 0; i < values.length; i++) values[i] *= scales[Math.floor(i / width)];
    }
    weights.set(name.slice(2), values);
  }
  return weights;
}
