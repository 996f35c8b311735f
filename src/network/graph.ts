import type { Random } from '../base/random.js';
import { ELEMENT, type Attribute, type OnnxGraph, type TensorData } from './onnx.js';

/** A float tensor whose last axis has a known size. */
export interface Value {
  name: string;
  width: number;
  /** Whether it depends on a parameter, and so needs a gradient. */
  learned: boolean;
}

/** An int32 input of row numbers: a list if `width` is undefined, else a matrix. */
export interface Indices {
  name: string;
  width?: number;
}

export interface Parameter {
  name: string;
  rows: number;
  width: number;
  /** The standard deviation of the initial values. */
  spread: number;
  /** For an embedding table, the one input that indexes it; a step updates only those rows. */
  indexedBy?: string;
}

/** A network is described once; the exported graph and the gradient graph both derive from it. */
export interface Network {
  outputs(graph: Graph): Record<string, Value>;
  /** Loss terms, which are summed. */
  losses(graph: Graph, outputs: Record<string, Value>): Value[];
}

/** Given the name of a result's gradient, one function for each input that gives the input's. */
type Backward = (gradient: string) => (() => string)[];

/** Builds ONNX nodes and records how to differentiate them in reverse. */
export class Graph {
  readonly onnx: OnnxGraph = { nodes: [], initializers: [], inputs: [], outputs: [] };
  private readonly tape: { result: Value; inputs: Value[]; backward: Backward }[] = [];
  private readonly parameters = new Map<string, Value>();
  private counter = 0;

  constructor(
    /** Supplies the tensor that holds a parameter. */
    private source: (parameter: Parameter, graph: Graph) => string,
    /** Present in training only, where it turns dropout on. */
    readonly random?: Random,
  ) {}

  /** Starts another copy of the network, with parameters of its own, on the same inputs. */
  useParameters(source: (parameter: Parameter, graph: Graph) => string): void {
    this.source = source;
    this.parameters.clear();
  }

  node(operator: string, inputs: string[], attributes: Record<string, Attribute> = {}): string {
    return this.nodeWithOutputs(1, operator, inputs, attributes)[0];
  }

  nodeWithOutputs(
    count: number,
    operator: string,
    inputs: string[],
    attributes: Record<string, Attribute> = {},
  ): string[] {
    const outputs = Array.from({ length: count }, () => `v${this.counter++}`);
    this.onnx.nodes.push({ operator, inputs, outputs, attributes });
    return outputs;
  }

  constant(data: TensorData, shape: readonly number[], name = `c${this.counter++}`): string {
    this.onnx.initializers.push({ name, shape, data });
    return name;
  }

  scalar(value: number): string {
    return this.constant(Float32Array.of(value), []);
  }

  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt), [values.length]);
  }

  input(name: string, element: number, shape: readonly number[]): string {
    if (!this.onnx.inputs.some((port) => port.name === name)) {
      this.onnx.inputs.push({ name, element, shape });
    }
    return name;
  }

  output(name: string, tensor: string): void {
    this.onnx.nodes.push({
      operator: 'Identity',
      inputs: [tensor],
      outputs: [name],
      attributes: {},
    });
    this.onnx.outputs.push({ name, element: ELEMENT.float });
  }

  /** A float32 input matrix. A width of -1 is decided by each batch. */
  floats(name: string, width: number): Value {
    return { name: this.input(name, ELEMENT.float, [-1, width]), width, learned: false };
  }

  /** A uint8 input matrix, read as floats. */
  flags(name: string, width: number): Value {
    const input = this.input(name, ELEMENT.uint8, [-1, width]);
    return { name: this.node('Cast', [input], { to: ELEMENT.float }), width, learned: false };
  }

  indices(name: string, width?: number): Indices {
    return {
      name: this.input(name, ELEMENT.int32, width === undefined ? [-1] : [-1, width]),
      width,
    };
  }

  parameter(parameter: Parameter): Value {
    let value = this.parameters.get(parameter.name);
    if (!value) {
      value = { name: this.source(parameter, this), width: parameter.width, learned: true };
      this.parameters.set(parameter.name, value);
    }
    return value;
  }

  /** Records that the tensor `name` was computed from `inputs`. */
  derived(name: string, width: number, inputs: Value[], backward: Backward): Value {
    const result = { name, width, learned: inputs.some((input) => input.learned) };
    if (result.learned) this.tape.push({ result, inputs, backward });
    return result;
  }

  /** Adds the nodes that give the gradient of the summed losses; returns them by parameter name. */
  gradients(losses: Value[]): Map<string, string> {
    const parts = new Map(losses.map((loss) => [loss.name, [this.scalar(1)]]));
    const total = (value: Value) =>
      parts.get(value.name)?.reduce((sum, part) => this.node('Add', [sum, part]));
    for (const { result, inputs, backward } of this.tape.toReversed()) {
      const gradient = total(result);
      if (gradient === undefined) continue;
      backward(gradient).forEach((derive, i) => {
        const { name, learned } = inputs[i];
        if (learned) parts.set(name, [...(parts.get(name) ?? []), derive()]);
      });
    }
    const gradients = new Map<string, string>();
    for (const [name, value] of this.parameters) {
      const gradient = total(value);
      if (gradient !== undefined) gradients.set(name, gradient);
    }
    return gradients;
  }
}
