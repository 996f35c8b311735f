import groupBy from 'lodash/groupBy.js';
import uniq from 'lodash/uniq.js';
import { mean } from 'simple-statistics';
import { FIGURE_NAMES, type Metric, type Scores } from '../../score/counts.js';
import { BASELINE_NAMES } from '../../score/baselines.js';
import { matrix, oneDecimal, type Block, type TableCell } from './blocks.js';
import { COMPARED_METRICS, testConll, type MetricAgreement } from './questions.js';
import { BASELINES, languagesOf } from './score-blocks.js';
import type { Port, Report } from './summary.js';

const heading = (text: string): Block => ({ kind: 'heading', text });
const paragraph = (text: string): Block => ({ kind: 'paragraph', text });
const signed = (value: number) => (value > 0 ? '+' : '') + oneDecimal(value);
/** Differences of this many points or more get the full colour. */
const FULL_HEAT = 25;

export function portabilityBlocks({ cells, portability }: Report): Block[] {
  const blocks = Object.entries(groupBy(portability, 'setting')).flatMap(([setting, ports]) => {
    const native = new Map(
      cells.filter((cell) => cell.setting === setting).map((c) => [c.language, testConll(c)]),
    );
    const changeOf = (port: Port) => port.conll - (native.get(port.language) ?? NaN);
    const sources = uniq(ports.map((port) => port.modelLanguage)).sort();
    const targets = uniq([...sources, ...languagesOf(ports)]).sort();
    const table = matrix(`CoNLL F1, ${setting}`, 'Model \\ test', sources, targets, (from, to) => {
      const port = ports.find((one) => one.modelLanguage === from && one.language === to);
      if (port) return { text: oneDecimal(port.conll), heat: changeOf(port) / FULL_HEAT || 0 };
      const own = native.get(to);
      return from === to && own !== undefined ? { text: `(${oneDecimal(own)})` } : undefined;
    });
    const ranked = ports.filter((port) => native.has(port.language));
    ranked.sort((a, b) => changeOf(b) - changeOf(a));
    if (ranked.length === 0) return [table];
    const name = (port: Port) =>
      `${port.modelLanguage} on ${port.language} (${signed(changeOf(port))})`;
    const finding =
      `In ${setting}, using another language's model changes the score by ${signed(mean(ranked.map(changeOf)))} points on ` +
      `average; the language's own model is in brackets. The best case is ${name(ranked[0])} ` +
      `and the worst ${name(ranked[ranked.length - 1])}. Corpora differ in genre and in what they mark, ` +
      'so not all of the change is due to language.';
    return [paragraph(finding), table];
  });
  return [
    heading('Portability: does a model carry to another language?'),
    ...(blocks.length ? blocks : [paragraph('Not measured. Add --portability.')]),
  ];
}

export function layerBlocks({ layers, ablations }: Report): Block[] {
  const title = heading('Layers: what are annotation and outside resources worth?');
  const advice = ablations.length
    ? 'A row that names a layer gives what the model loses when trained and run without it.'
    : 'Add --ablations to measure morphology, syntax and semantics one by one.';
  if (layers.length === 0) {
    return [title, paragraph(`Not measured: no language has two settings to compare. ${advice}`)];
  }
  const gains = groupBy(layers, 'comparison');
  const comparisons = Object.keys(gains);
  const meanGain = (comparison: string) => mean(gains[comparison].map(({ gain }) => gain));
  const shade = (gain: number): TableCell => ({ text: signed(gain), heat: gain / FULL_HEAT });
  const table = matrix(
    'Gain in CoNLL F1',
    'Comparison',
    comparisons,
    [...languagesOf(layers).sort(), 'Mean'],
    (comparison, column) => {
      if (column === 'Mean') return shade(meanGain(comparison));
      const found = gains[comparison].find(({ language }) => language === column);
      return found && shade(found.gain);
    },
  );
  const ranked = comparisons.toSorted((a, b) => meanGain(b) - meanGain(a));
  const name = (comparison: string) => `“${comparison}” (${signed(meanGain(comparison))})`;
  const extremes =
    ranked.length > 1
      ? `The largest mean gain is ${name(ranked[0])} and the smallest ${name(ranked[ranked.length - 1])}. `
      : '';
  const caveat = 'A gold setting is given the mention boundaries as well as the gold columns.';
  return [title, paragraph(`${extremes}${caveat} ${advice}`), table];
}

export function metricBlocks({ cells, metrics }: Report): Block[] {
  const names = COMPARED_METRICS.map((metric) => FIGURE_NAMES[metric]);
  const namesOf = ({ first, second }: MetricAgreement) => [
    FIGURE_NAMES[first],
    FIGURE_NAMES[second],
  ];
  const between = (title: string, show: (agreement: MetricAgreement) => TableCell | undefined) =>
    matrix(title, 'Metric', names, names, (a, b) => {
      const found = metrics.find(
        (pair) => a !== b && [a, b].every((n) => namesOf(pair).includes(n)),
      );
      return found && show(found);
    });
  const correlations = between(
    `Pearson correlation of F1 over the ${cells.length} cells`,
    ({ correlation: r }) => (r === null ? undefined : { text: r.toFixed(2), heat: r ** 3 }),
  );
  const orders = between('Pairs of systems that two metrics order alike', ({ sameOrder }) => ({
    text: `${sameOrder.toFixed(0)}%`,
    heat: (sameOrder / 50 - 1) ** 3,
  }));

  const ranked = metrics.toSorted((a, b) => b.sameOrder - a.sameOrder);
  const name = (pair: MetricAgreement) =>
    `${namesOf(pair).join(' and ')} (${pair.sameOrder.toFixed(0)}%)`;
  const outscored = COMPARED_METRICS.map((metric) => {
    const losers = cells.filter(({ test: { conll } }) =>
      BASELINES.some((baseline) => conll[baseline][metric].f1 > conll.system[metric].f1),
    );
    return `${losers.length} under ${FIGURE_NAMES[metric]}`;
  });
  const finding =
    `Systems are ranked within each language: its settings and both baselines. The closest rankings are ` +
    `${name(ranked[0])}, and the furthest apart ${name(ranked[ranked.length - 1])}. Of the ${cells.length} cells, a baseline ` +
    `outscores ${outscored.join(', ')}. The baselines are given the key's mentions, ` +
    'which a regular setting must find.';
  return [
    heading('Metrics: do they agree?'),
    paragraph(finding),
    metricChart(cells),
    ...(metrics.some((pair) => pair.correlation !== null) ? [correlations] : []),
    orders,
  ];
}

function metricChart(cells: Report['cells']): Block {
  const ofEachLanguage = Object.values(groupBy(cells, 'language')).map((own) => own[0]);
  const systems: [string, Scores[]][] = [
    ...Object.entries(groupBy(cells, 'setting')).map(([setting, own]): [string, Scores[]] => [
      setting,
      own.map((cell) => cell.test.conll.system),
    ]),
    ...BASELINES.map((baseline): [string, Scores[]] => [
      BASELINE_NAMES[baseline],
      ofEachLanguage.map((cell) => cell.test.conll[baseline]),
    ]),
  ];
  const barsOf = (metric: Metric) =>
    systems.map(([, all]) => ({ value: mean(all.map((scores) => scores[metric].f1)) }));
  return {
    kind: 'chart',
    title: 'F1 by metric, mean over languages',
    series: systems.map(([name]) => name),
    groups: COMPARED_METRICS.map((metric) => ({
      name: FIGURE_NAMES[metric],
      bars: barsOf(metric),
    })),
  };
}
