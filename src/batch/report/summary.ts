import groupBy from 'lodash/groupBy.js';
import { mean, sampleStandardDeviation } from 'simple-statistics';
import type { Ablation, Setting } from '../../document/setting.js';
import { figureOf, FIGURES, METRICS, type Figure, type Scores } from '../../score/counts.js';
import type { CellResult, PortabilityResult, Result, TestScores } from '../result.js';
import {
  compareLayers,
  compareMetrics,
  type LayerGain,
  type MetricAgreement,
} from './questions.js';

/** One cell over its seeds. Scores are means; under `conll` unless they say otherwise. */
export interface CellSummary {
  language: string;
  setting: Setting;
  without?: Ablation;
  seeds: number[];
  devel: Scores;
  test: TestScores;
  /** The sample standard deviation of each test F1, given two seeds or more. */
  spread?: Record<keyof TestScores, Record<Figure, number>>;
  trainingSeconds: number;
}

/** The test CoNLL F1 of one language's model on another language. */
export interface Port {
  setting: Setting;
  modelLanguage: string;
  language: string;
  conll: number;
}

export interface Failure {
  job: string;
  reason: string;
}

export interface Report {
  formatVersion: 1;
  /** The data folder as the user named it, or null for the bundled samples. */
  data: string | null;
  cells: CellSummary[];
  ablations: CellSummary[];
  portability: Port[];
  layers: LayerGain[];
  metrics: MetricAgreement[];
  failures: Failure[];
}

export function summarise(
  results: readonly Result[],
  failures: Failure[],
  data: string | null,
): Report {
  const trained = groups(
    results.filter((result) => result.kind === 'cell'),
    ({ language, setting, without }) => [language, setting, without],
  ).map(summariseCell);
  const cells = trained.filter((cell) => !cell.without);
  const ablations = trained.filter((cell) => cell.without);
  const portability = groups(
    results.filter((result) => result.kind === 'portability'),
    ({ language, setting, modelLanguage }) => [language, setting, modelLanguage],
  ).map(summarisePort);
  return {
    formatVersion: 1,
    data,
    cells,
    ablations,
    portability,
    layers: compareLayers(cells, ablations),
    metrics: compareMetrics(cells),
    failures,
  };
}

function groups<T>(items: T[], keyOf: (item: T) => unknown[]): T[][] {
  return Object.values(groupBy(items, (item) => keyOf(item).join()));
}

function meanScores(runs: Scores[]): Scores {
  const result = { ...runs[0], conll: mean(runs.map((run) => run.conll)) };
  for (const metric of METRICS) {
    const [recall, precision, f1] = (['recall', 'precision', 'f1'] as const).map((field) =>
      mean(runs.map((run) => run[metric][field])),
    );
    result[metric] = { recall, precision, f1 };
  }
  return result;
}

function summariseCell(runs: CellResult[]): CellSummary {
  const { language, setting, without, test } = runs[0];
  const byScorer = <T>(value: (scores: Scores[], scorer: keyof TestScores) => T) => {
    const under = (scorer: keyof TestScores) =>
      value(
        runs.map((run) => run.test[scorer].system),
        scorer,
      );
    return { conll: under('conll'), semeval: under('semeval') };
  };
  const deviations = (all: Scores[]) =>
    Object.fromEntries(
      FIGURES.map((name) => [name, sampleStandardDeviation(all.map((one) => figureOf(one, name)))]),
    ) as Record<Figure, number>;
  return {
    language,
    setting,
    without,
    seeds: runs.map((run) => run.seed),
    devel: meanScores(runs.map((run) => run.devel)),
    test: byScorer((all, scorer) => ({ ...test[scorer], system: meanScores(all) })),
    spread: runs.length > 1 ? byScorer(deviations) : undefined,
    trainingSeconds: mean(runs.map((run) => run.trainingSeconds)),
  };
}

function summarisePort(runs: PortabilityResult[]): Port {
  const { setting, modelLanguage, language } = runs[0];
  const conll = mean(runs.map((run) => run.test.conll.system.conll));
  return { setting, modelLanguage, language, conll };
}
