import { hashString, mix } from '../base/hash.js';
import type { FlagFeature, HashedFeature } from './feature.js';

/** One row of feature hashes for each item. */
export function hashTable<Item, Context>(
  features: readonly HashedFeature<Item, Context>[],
  items: readonly Item[],
  context: Context,
): Int32Array {
  const width = features.length;
  const keys = new Int32Array(items.length * width);
  for (let column = 0; column < width; column++) {
    const { name, value } = features[column];
    const salt = hashString(name);
    for (let row = 0; row < items.length; row++)
      keys[row * width + column] = mix(salt, value(items[row], context));
  }
  return keys;
}

export function flagWidth(features: readonly { size: number }[]): number {
  return features.reduce((width, { size }) => width + size, 0);
}

/** The flags that are on in each row of a matrix, which is a tenth of the size of the matrix. */
export interface SparseFlags {
  width: number;
  rows: number;
  /** Positions in the matrix, row by row. */
  cells: Int32Array;
}

export function denseFlags({ width, rows, cells }: SparseFlags): Uint8Array {
  const flags = new Uint8Array(rows * width);
  for (let i = 0; i < cells.length; i++) flags[cells[i]] = 1;
  return flags;
}

/** Writes the flags of one row after another, and sums their priors. */
export class FlagWriter<A, B = void, Context = void> {
  readonly width: number;
  private readonly values: FlagFeature<A, B, Context>['value'][];
  private readonly offsets: number[] = [];
  private readonly priors: number[] = [];
  private cells = new Int32Array(1 << 14);
  private count = 0;
  private rows = 0;

  constructor(features: readonly FlagFeature<A, B, Context>[]) {
    this.width = flagWidth(features);
    this.values = features.map(({ value }) => value);
    for (const { size, prior } of features) {
      this.offsets.push(this.priors.length - 1);
      for (let i = 0; i < size; i++) this.priors.push(prior?.[i] ?? 0);
    }
  }

  /** Returns the sum of the priors of the flags that it sets. */
  addRow(a: A, b: B, context: Context): number {
    const { values, offsets, priors } = this;
    if (this.count + values.length > this.cells.length) {
      const larger = new Int32Array(this.cells.length * 2);
      larger.set(this.cells);
      this.cells = larger;
    }
    const { cells } = this;
    const start = this.rows++ * this.width;
    let { count } = this;
    let prior = 0;
    for (let i = 0; i < values.length; i++) {
      const value = values[i](a, b, context);
      if (value === 0) continue;
      cells[count++] = start + offsets[i] + value;
      prior += priors[offsets[i] + value];
    }
    this.count = count;
    return prior;
  }

  /** Returns the rows added so far and starts afresh. */
  take(): SparseFlags {
    const flags = { width: this.width, rows: this.rows, cells: this.cells.slice(0, this.count) };
    this.count = this.rows = 0;
    return flags;
  }
}

const writers = new WeakMap<object, unknown>();

/** One writer a list of features, reused. Its user must `take` before it waits for anything. */
export function writerFor<A, B, Context>(
  features: readonly FlagFeature<A, B, Context>[],
): FlagWriter<A, B, Context> {
  if (!writers.has(features)) writers.set(features, new FlagWriter(features));
  return writers.get(features) as FlagWriter<A, B, Context>;
}
