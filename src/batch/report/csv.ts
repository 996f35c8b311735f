import { stringify } from 'csv-stringify/sync';
import { BASELINE_NAMES } from '../../score/baselines.js';
import { METRICS, type Scores } from '../../score/counts.js';
import type { Result } from '../result.js';
import { BASELINES } from './score-blocks.js';

const FIELDS = ['recall', 'precision', 'f1'] as const;
const COLUMNS = [
  ...['language', 'setting', 'system', 'model_language', 'without', 'seed', 'split', 'scorer'],
  ...METRICS.flatMap((metric) => FIELDS.map((field) => `${metric}_${field}`)),
  ...['conll', 'training_seconds'],
];

/** One row for each run, split and scorer, unaveraged, and each language's baselines once. */
export function toCsv(results: readonly Result[]): string {
  const row = (labels: object, split: string, scores: Scores) => ({
    ...labels,
    split,
    scorer: scores.scorer,
    ...Object.fromEntries(
      METRICS.flatMap((metric) =>
        FIELDS.map((field) => [`${metric}_${field}`, scores[metric][field]] as const),
      ),
    ),
    conll: scores.conll,
  });
  const runs = results.filter((result) => result.kind !== 'base');
  const rows = runs.flatMap((run) => {
    const { language, setting, seed } = run;
    const own = run.kind === 'cell' ? run : undefined;
    const labels = {
      ...{ language, setting, seed, system: 'coref', without: own?.without },
      model_language: run.kind === 'cell' ? language : run.modelLanguage,
      training_seconds: own?.trainingSeconds,
    };
    return [
      ...(own ? [row(labels, 'devel', own.devel)] : []),
      ...Object.values(run.test).map(({ system }) => row(labels, 'test', system)),
    ];
  });
  const baselines = [...new Map(runs.map((run) => [run.language, run.test]))].flatMap(
    ([language, test]) =>
      BASELINES.flatMap((name) =>
        Object.values(test).map((scores) =>
          row({ language, system: BASELINE_NAMES[name] }, 'test', scores[name]),
        ),
      ),
  );
  return stringify([...rows, ...baselines], {
    header: true,
    columns: COLUMNS,
    escape_formulas: true,
  });
}
