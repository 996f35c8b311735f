/** A metric's two fractions, kept apart so that documents can be summed before dividing. */
export interface Tally {
  recalled: number;
  key: number;
  correct: number;
  response: number;
}

/** In percent, unrounded. */
export interface Measure {
  recall: number;
  precision: number;
  f1: number;
}

export function sumOf<T>(items: readonly T[], value: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += value(item);
  return sum;
}

export function sumTallies(tallies: readonly Tally[]): Tally {
  const sum = { recalled: 0, key: 0, correct: 0, response: 0 };
  for (const tally of tallies) {
    sum.recalled += tally.recalled;
    sum.key += tally.key;
    sum.correct += tally.correct;
    sum.response += tally.response;
  }
  return sum;
}

// Capped because v1.04 lets one response mention earn half a point from many key mentions.
const percent = (part: number, whole: number) => (whole ? 100 * Math.min(1, part / whole) : 0);

export function measureOf(tally: Tally): Measure {
  const recall = percent(tally.recalled, tally.key);
  const precision = percent(tally.correct, tally.response);
  const f1 = recall + precision ? (2 * recall * precision) / (recall + precision) : 0;
  return { recall, precision, f1 };
}
