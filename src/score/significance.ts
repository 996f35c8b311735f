import { quantile } from 'simple-statistics';
import { seededRandom } from '../base/random.js';
import { figureOf, FIGURES, scoresOf, type Counts, type Figure, type Scorer } from './counts.js';

export const RESAMPLES = 2000;

/** A 95% confidence interval, in points. */
export interface Interval {
  low: number;
  high: number;
}

export interface Difference extends Interval {
  /** The second system's figure minus the first's. */
  difference: number;
  /** Two-sided: how often chance alone gives a difference at least this large. */
  p: number;
}

export interface Comparison {
  /** For each system, in order. */
  intervals: Record<Figure, Interval>[];
  /** For each two systems, by their positions. */
  pairs: { first: number; second: number; differences: Record<Figure, Difference> }[];
}

function byFigure<T>(value: (figure: Figure) => T): Record<Figure, T> {
  return Object.fromEntries(FIGURES.map((figure) => [figure, value(figure)])) as Record<Figure, T>;
}

function intervalOf(values: number[]): Interval {
  return { low: quantile(values, 0.025), high: quantile(values, 0.975) };
}

/**
 * Compares systems, each given as its counts on the same documents. Intervals come from a
 * percentile bootstrap over documents, with the same resamples for every system. The paired test is
 * approximate randomisation (Noreen 1989), which stays valid however few the documents are.
 */
export function compareSystems(
  systems: readonly Counts[][],
  scorer: Scorer,
  seed: number,
): Comparison {
  const figuresOf = (documents: readonly Counts[]) => {
    const scores = scoresOf(documents, scorer);
    return byFigure((figure) => figureOf(scores, figure));
  };
  const repeat = <T>(draw: () => T) => Array.from({ length: RESAMPLES }, draw);

  const resampled = systems.map((documents) => {
    const random = seededRandom(seed);
    return repeat(() =>
      figuresOf(documents.map(() => documents[Math.floor(random() * documents.length)])),
    );
  });

  function compare(first: number, second: number): Record<Figure, Difference> {
    const gapWhen = (isSwapped: () => boolean) => {
      const swapped = systems[first].map(isSwapped);
      const a = figuresOf(swapped.map((swap, i) => systems[swap ? second : first][i]));
      const b = figuresOf(swapped.map((swap, i) => systems[swap ? first : second][i]));
      return byFigure((figure) => b[figure] - a[figure]);
    };
    const random = seededRandom(seed + 1);
    const observed = gapWhen(() => false);
    const byChance = repeat(() => gapWhen(() => random() < 0.5));
    return byFigure((figure) => {
      const difference = observed[figure];
      // The margin keeps rounding from breaking a tie.
      const asLarge = byChance.filter(
        (gap) => Math.abs(gap[figure]) >= Math.abs(difference) - 1e-9,
      );
      const gaps = resampled[second].map((b, i) => b[figure] - resampled[first][i][figure]);
      return { difference, ...intervalOf(gaps), p: (asLarge.length + 1) / (RESAMPLES + 1) };
    });
  }

  return {
    intervals: resampled.map((samples) =>
      byFigure((figure) => intervalOf(samples.map((sample) => sample[figure]))),
    ),
    pairs: systems.flatMap((_, first) =>
      systems.flatMap((_, second) =>
        second > first ? [{ first, second, differences: compare(first, second) }] : [],
      ),
    ),
  };
}
