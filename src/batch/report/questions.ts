// The figures behind two of the task's questions: what layers are worth, and whether metrics agree.
import groupBy from 'lodash/groupBy.js';
import { sampleCorrelation } from 'simple-statistics';
import type { Setting } from '../../document/setting.js';
import { METRICS, type Metric, type Scores } from '../../score/counts.js';
import type { CellSummary } from './summary.js';

export interface LayerGain {
  comparison: string;
  language: string;
  /** In points of test CoNLL F1. */
  gain: number;
}

const CONTRASTS: [comparison: string, richer: Setting, poorer: Setting][] = [
  ['gold over regular, closed', 'closed-gold', 'closed-regular'],
  ['gold over regular, open', 'open-gold', 'open-regular'],
  ['open over closed, gold', 'open-gold', 'closed-gold'],
  ['open over closed, regular', 'open-regular', 'closed-regular'],
];

export const testConll = (cell: CellSummary): number => cell.test.conll.system.conll;

export function compareLayers(cells: CellSummary[], ablations: CellSummary[]): LayerGain[] {
  const gainOver = (poorer: CellSummary, setting: Setting, comparison: string): LayerGain[] => {
    const { language } = poorer;
    const richer = cells.find((cell) => cell.language === language && cell.setting === setting);
    return richer ? [{ comparison, language, gain: testConll(richer) - testConll(poorer) }] : [];
  };
  return [
    ...CONTRASTS.flatMap(([comparison, richer, poorer]) =>
      cells.flatMap((cell) => (cell.setting === poorer ? gainOver(cell, richer, comparison) : [])),
    ),
    ...ablations.flatMap((cell) =>
      gainOver(cell, cell.setting, `${cell.without}, ${cell.setting}`),
    ),
  ];
}

export const COMPARED_METRICS = METRICS.filter((metric) => metric !== 'mentions');

export interface MetricAgreement {
  first: Metric;
  second: Metric;
  /** Pearson's r of the two F1 over the cells; null with fewer than three, or no variation. */
  correlation: number | null;
  /** The percentage of pairs of systems on one test set, baselines included, that both order alike. */
  sameOrder: number;
}

/** Scores on different test sets cannot rank systems, so pairs are formed within a language. */
function rivalsIn(cells: CellSummary[]): [Scores, Scores][] {
  return Object.values(groupBy(cells, 'language')).flatMap((own) => {
    const { singletons, allInOne } = own[0].test.conll;
    return pairsOf([...own.map((cell) => cell.test.conll.system), singletons, allInOne]);
  });
}

export function compareMetrics(cells: CellSummary[]): MetricAgreement[] {
  const rivals = rivalsIn(cells);
  if (rivals.length === 0) return [];
  const series = (metric: Metric) => cells.map((cell) => cell.test.conll.system[metric].f1);
  const order = ([a, b]: [Scores, Scores], metric: Metric) =>
    Math.sign(a[metric].f1 - b[metric].f1);
  return pairsOf(COMPARED_METRICS).map(([first, second]) => {
    const r = cells.length > 2 ? sampleCorrelation(series(first), series(second)) : NaN;
    const alike = rivals.filter((pair) => order(pair, first) === order(pair, second));
    const correlation = Number.isFinite(r) ? r : null;
    return { first, second, correlation, sameOrder: (100 * alike.length) / rivals.length };
  });
}

function pairsOf<T>(items: readonly T[]): [T, T][] {
  return items.flatMap((first, i) => items.slice(i + 1).map((second): [T, T] => [first, second]));
}
