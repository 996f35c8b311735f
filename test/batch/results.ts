import type { Result } from '../../src/batch/result.js';
import { METRICS } from '../../src/score/counts.js';

/** Scores with the same figure everywhere, but for the metrics named in `except`. */
export function flatScores(figure: number, scorer = 'conll', except = {}) {
  const measure = (f1) => ({ recall: f1, precision: f1, f1 });
  const measures = METRICS.map((metric) => [metric, measure(except[metric] ?? figure)]);
  return { ...Object.fromEntries(measures), conll: figure, scorer };
}

export function resultOf(
  language: string,
  setting: string,
  figure: number,
  { except = {}, ...fields } = {},
): Result {
  const under = (scorer, bonus) => ({
    system: flatScores(figure + bonus, scorer, except),
    singletons: flatScores(30, scorer),
    allInOne: flatScores(20, scorer),
  });
  return {
    ...{
      formatVersion: 1,
      fingerprint: 'f',
      warnings: [],
      kind: 'cell',
      language,
      setting,
      seed: 1,
    },
    trainingSeconds: 2,
    devel: flatScores(figure - 1),
    test: { conll: under('conll', 0), semeval: under('semeval', 5) },
    ...fields,
  };
}
