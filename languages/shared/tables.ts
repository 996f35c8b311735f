import type { WordSet } from '../contract.js';

/** The set of the words in a text. */
export function words(text: string): WordSet {
  return new Set(text.split(/\s+/).filter(Boolean));
}

/** A table from rows whose keys are separated by spaces. */
export function table<const Value>(rows: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(rows).flatMap(([keys, value]) => keys.split(' ').map((key) => [key, value])),
  );
}
