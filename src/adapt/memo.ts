const MOST_ENTRIES = 100_000;
const LONGEST_KEY = 200;

/** Remembers a function's results in bounded memory, by starting again when it is full. */
export function memoise<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    let value = known.get(key);
    if (value !== undefined) return value;
    if (key.length > LONGEST_KEY) return compute(key);
    if (known.size >= MOST_ENTRIES) known.clear();
    // A key cut from a file would keep that file's whole text alive, so store a copy.
    const copy = ` ${key}`.slice(1);
    value = compute(copy);
    known.set(copy, value);
    return value;
  };
}

/** Computes a value once for each object, such as a language. */
export function once<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}
