/** A feature with an open set of values, each a 32-bit hash that the model's vocabulary maps to a row. */
export interface HashedFeature<Item, Context> {
  name: string;
  /** It reads the lexicon, so closed models go without it. */
  open?: boolean;
  value: (item: Item, context: Context) => number;
}

/** A feature with the values 0 to `size`. Each but 0 switches on one input of the network. */
export interface FlagFeature<A, B = void, Context = void> {
  name: string;
  open?: boolean;
  size: number;
  /** What each value from 1 up adds to the score before any training, for cues too rare to learn from a small corpus. */
  prior?: readonly number[];
  value: (a: A, b: B, context: Context) => number;
}

/** A function from a count to the number of `limits` that it reaches. */
export function bucketer(...limits: number[]): (count: number) => number {
  const largest = limits[limits.length - 1];
  const table = Uint8Array.from(
    { length: largest + 1 },
    (_, count) => limits.filter((limit) => count >= limit).length,
  );
  return (count) => table[count < 0 ? 0 : count < largest ? count : largest];
}

/** A function from each of `names` to its position. */
export function indexer<Name extends string>(names: readonly Name[]): (name: Name) => number {
  const positions = new Map(names.map((name, position) => [name, position]));
  return (name) => positions.get(name) ?? 0;
}

/** Packs booleans into one number. */
export function bits(a: boolean, b = false, c = false, d = false, e = false): number {
  return +a | (+b << 1) | (+c << 2) | (+d << 3) | (+e << 4);
}
