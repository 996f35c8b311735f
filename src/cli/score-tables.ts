import { FIGURE_NAMES, figureOf, FIGURES, METRICS, type Scores } from '../score/counts.js';
import { DISTANCE_BANDS, type ErrorExample, type ErrorGroup } from '../score/error-summary.js';
import { ERROR_KINDS, type ErrorKind } from '../score/errors.js';
import { RESAMPLES, type Comparison, type Interval } from '../score/significance.js';
import { printable, table } from './table.js';

const fixed = (value: number) => value.toFixed(2);
const signed = (value: number) => (value >= 0 ? '+' : '') + fixed(value);

export function scoresTable(scores: Scores, title = 'Metric'): string {
  const rows = METRICS.map((metric) => {
    const { recall, precision, f1 } = scores[metric];
    return [FIGURE_NAMES[metric], ...[recall, precision, f1].map(fixed)];
  });
  return table(
    [title, 'Recall', 'Precision', 'F1'],
    [...rows, [FIGURE_NAMES.conll, '', '', fixed(scores.conll)]],
  );
}

export function documentsTable(documents: readonly (Scores & { id: string })[]): string {
  return table(
    ['F1 by document', ...FIGURES.map((figure) => FIGURE_NAMES[figure])],
    documents.map((scores) => [scores.id, ...FIGURES.map((name) => fixed(figureOf(scores, name)))]),
  );
}

export function comparisonTables(
  responses: readonly (Scores & { file: string })[],
  { intervals, pairs }: Comparison,
): string[] {
  const range = ({ low, high }: Interval, format = fixed) => `[${format(low)}, ${format(high)}]`;
  const figures = table(
    ['F1 [95% interval]', ...responses.map((_, i) => `Response ${i + 1}`)],
    FIGURES.map((figure) => [
      FIGURE_NAMES[figure],
      ...responses.map(
        (one, i) => `${fixed(figureOf(one, figure))} ${range(intervals[i][figure])}`,
      ),
    ]),
  );
  const tests = pairs.map(({ first, second, differences }) =>
    table(
      [`Response ${second + 1} minus ${first + 1}`, 'Difference', '95% interval', 'p'],
      FIGURES.map((figure) => {
        const gap = differences[figure];
        return [FIGURE_NAMES[figure], signed(gap.difference), range(gap, signed), gap.p.toFixed(4)];
      }),
    ),
  );
  return [
    responses.map(({ file }, i) => `Response ${i + 1}: ${printable(file)}`).join('\n'),
    figures,
    ...tests,
    `Intervals: bootstrap over documents. p: paired randomisation, two-sided. ${RESAMPLES} draws each.`,
  ];
}

const ERROR_TITLES: Record<ErrorKind, [title: string, meaning: string]> = {
  missedMention: ['Missed mentions', 'in the key only'],
  spuriousMention: ['Spurious mentions', 'in the response only'],
  missedLink: ['Missed links', 'the mention has an antecedent, but starts a response entity'],
  falseLink: ['False links', 'the mention has no antecedent, but is linked to one'],
  wrongLink: ['Wrong links', 'the mention is linked to none of its true antecedents'],
};

export function errorTables(groups: readonly ErrorGroup[]): string[] {
  return ERROR_KINDS.flatMap((kind) => {
    const own = groups.filter((group) => group.kind === kind);
    const [title, meaning] = ERROR_TITLES[kind];
    const heading = `${title}: ${own.reduce((sum, { count }) => sum + count, 0)} (${meaning})`;
    if (own.length === 0) return [heading];
    const details = own[0].byDistance
      ? DISTANCE_BANDS.map(({ name }, i) => (i ? name : `Sentences back: ${name}`))
      : ['Boundary only'];
    const rows = own.map(({ type, count, outOf, boundary = 0, byDistance }) => [
      ...[type, count, outOf, `${((100 * count) / outOf).toFixed(1)}%`],
      ...(byDistance ? DISTANCE_BANDS.map(({ name }) => byDistance[name]) : [boundary]),
    ]);
    const examples = own.flatMap(({ type, examples }) =>
      examples.map((one) => showExample(type, one)),
    );
    return [
      `${heading}\n${table(['Type', 'Errors', 'Out of', 'Rate', ...details], rows)}`,
      ...(examples.length ? [examples.join('\n')] : []),
    ];
  });
}

function showExample(type: string, example: ErrorExample): string {
  const { document, mention, expected, chosen, otherBoundary } = example;
  const related = Object.entries({
    'linked to': chosen,
    'should be': expected,
    'other side': otherBoundary,
  });
  return [
    `  ${type}, ${document}, sentence ${mention.sentence}: ${mention.context}`,
    ...related.flatMap(([label, place]) =>
      place ? [`      ${label} (sentence ${place.sentence}): ${place.context}`] : [],
    ),
  ]
    .map(printable)
    .join('\n');
}
