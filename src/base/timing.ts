const totals = new Map<string, number>();

/** Adds the time since `start`, a `performance.now()`, to a stage's total and returns the time now. */
export function lap(stage: string, start: number): number {
  const now = performance.now();
  totals.set(stage, (totals.get(stage) ?? 0) + now - start);
  return now;
}

/** The milliseconds that this thread has spent in each stage, for the benchmark. */
export function stageTimes(): Record<string, number> {
  return Object.fromEntries(totals);
}
