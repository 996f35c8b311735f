import protobuf from 'protobufjs/minimal.js';

// The few messages of onnx.proto that we write and read back, by their field numbers.

export type TensorData = Float32Array | Uint8Array | Int8Array | Int32Array | BigInt64Array;

export const ELEMENT = { float: 1, uint8: 2, int8: 3, int32: 6, int64: 7 } as const;

export interface OnnxTensor {
  name: string;
  shape: readonly number[];
  data: TensorData;
}

/** A bare number or list is an integer attribute. */
export type Attribute = number | readonly number[] | string | { float: number };

export interface OnnxNode {
  operator: string;
  inputs: readonly string[];
  outputs: readonly string[];
  attributes: Record<string, Attribute>;
}

export interface OnnxPort {
  name: string;
  element: number;
  /** -1 is a size known only at run time. */
  shape?: readonly number[];
}

export interface OnnxGraph {
  nodes: OnnxNode[];
  initializers: OnnxTensor[];
  inputs: OnnxPort[];
  outputs: OnnxPort[];
}

const IR_VERSION = 8;
const OPSET = 17;

type Writer = protobuf.Writer;
const integer = (writer: Writer, field: number, value: number) =>
  writer.uint32(field << 3).int64(value);
const text = (writer: Writer, field: number, value: string) =>
  writer.uint32((field << 3) | 2).string(value);

function message(writer: Writer, field: number, body: () => unknown): void {
  writer.uint32((field << 3) | 2).fork();
  body();
  writer.ldelim();
}

function elementOf(data: TensorData): number {
  if (data instanceof Float32Array) return ELEMENT.float;
  if (data instanceof Uint8Array) return ELEMENT.uint8;
  if (data instanceof Int8Array) return ELEMENT.int8;
  return data instanceof Int32Array ? ELEMENT.int32 : ELEMENT.int64;
}

function writeAttribute(writer: Writer, name: string, value: Attribute): void {
  const TYPE = { float: 1, integer: 2, text: 3, integers: 7 };
  text(writer, 1, name);
  if (typeof value === 'number') integer(integer(writer, 3, value), 20, TYPE.integer);
  else if (typeof value === 'string') integer(text(writer, 4, value), 20, TYPE.text);
  else if ('float' in value)
    integer(writer.uint32((2 << 3) | 5).float(value.float), 20, TYPE.float);
  else {
    for (const item of value) integer(writer, 8, item);
    integer(writer, 20, TYPE.integers);
  }
}

function writeNode(writer: Writer, node: OnnxNode): void {
  for (const input of node.inputs) text(writer, 1, input);
  for (const output of node.outputs) text(writer, 2, output);
  text(writer, 4, node.operator);
  for (const [name, value] of Object.entries(node.attributes)) {
    message(writer, 5, () => writeAttribute(writer, name, value));
  }
}

function writeTensor(writer: Writer, { name, shape, data }: OnnxTensor): void {
  for (const size of shape) integer(writer, 1, size);
  text(integer(writer, 2, elementOf(data)), 8, name);
  writer.uint32((9 << 3) | 2).bytes(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
}

function writePort(writer: Writer, { name, element, shape }: OnnxPort): void {
  const writeSize = (size: number) =>
    message(writer, 1, () => size >= 0 && integer(writer, 1, size));
  text(writer, 1, name);
  message(writer, 2, () =>
    message(writer, 1, () => {
      integer(writer, 1, element);
      if (shape) message(writer, 2, () => shape.forEach(writeSize));
    }),
  );
}

export function encodeModel(graph: OnnxGraph): Uint8Array {
  const writer = protobuf.Writer.create();
  text(integer(writer, 1, IR_VERSION), 2, 'coref');
  message(writer, 7, () => {
    for (const node of graph.nodes) message(writer, 1, () => writeNode(writer, node));
    text(writer, 2, 'coref');
    for (const tensor of graph.initializers) message(writer, 5, () => writeTensor(writer, tensor));
    for (const port of graph.inputs) message(writer, 11, () => writePort(writer, port));
    for (const port of graph.outputs) message(writer, 12, () => writePort(writer, port));
  });
  message(writer, 8, () => integer(writer, 2, OPSET));
  return new Uint8Array(writer.finish());
}

function* fieldsOf(bytes: Uint8Array, wanted: number): Generator<Uint8Array> {
  const reader = protobuf.Reader.create(bytes);
  while (reader.pos < reader.len) {
    const tag = reader.uint32();
    if (tag === ((wanted << 3) | 2)) yield reader.bytes();
    else reader.skipType(tag & 7);
  }
}

/** The raw bytes of each of a model's initializers, by name. */
export function readInitializers(model: Uint8Array): Map<string, ArrayBuffer> {
  const initializers = new Map<string, ArrayBuffer>();
  for (const graph of fieldsOf(model, 7)) {
    for (const tensor of fieldsOf(graph, 5)) {
      const [name] = fieldsOf(tensor, 8);
      const [data] = fieldsOf(tensor, 9);
      initializers.set(new TextDecoder().decode(name), new Uint8Array(data).buffer);
    }
  }
  return initializers;
}
