import groupBy from 'lodash/groupBy.js';
import uniq from 'lodash/uniq.js';
import { SETTINGS } from '../../document/setting.js';
import { BASELINE_NAMES } from '../../score/baselines.js';
import { FIGURE_NAMES, SCORER_NAMES, type Scores } from '../../score/counts.js';
import type { TestScores } from '../result.js';
import { matrix, oneDecimal, type Block, type Table } from './blocks.js';
import { testConll } from './questions.js';
import type { CellSummary, Report } from './summary.js';

const TASK_METRICS = ['mentions', 'ceafm', 'muc', 'bcub', 'blanc'] as const;
export const BASELINES = ['singletons', 'allInOne'] as const;

function withSpread(value: number, spread?: number): string {
  return oneDecimal(value) + (spread === undefined ? '' : ` ± ${oneDecimal(spread)}`);
}

export const languagesOf = (rows: readonly { language: string }[]): string[] =>
  uniq(rows.map((row) => row.language));

export function introduction({ data, cells, failures }: Report): Block[] {
  const source =
    data === null
      ? 'This run used the bundled samples. It is a demonstration, and its figures say nothing about accuracy.'
      : `Data: ${data}.`;
  const seeds = Math.max(0, ...cells.map((cell) => cell.seeds.length));
  const spread =
    seeds > 1
      ? `Figures are means over up to ${seeds} seeds, and ± gives their standard deviation.`
      : 'Each figure is from one seed.';
  const text = `${source} Scores are in percent, on the test files, with singletons counted, under scorer ${SCORER_NAMES.conll} unless a table says otherwise. ${spread}`;
  const failed: Table = {
    kind: 'table',
    title: 'Not completed',
    columns: [{ name: 'Job' }, { name: 'Reason' }],
    labels: 2,
    rows: failures.map(({ job, reason }) => [{ text: job }, { text: reason }]),
  };
  return [{ kind: 'paragraph', text }, ...(failures.length ? [failed] : [])];
}

const cellAt = (cells: CellSummary[], language: string, setting: string) =>
  cells.find((cell) => cell.language === language && cell.setting === setting);
const settingsOf = (cells: CellSummary[]) =>
  SETTINGS.filter((setting) => cells.some((cell) => cell.setting === setting));

export function overviewTable(cells: CellSummary[]): Table {
  return matrix(
    'CoNLL F1 by cell',
    'Setting',
    settingsOf(cells),
    languagesOf(cells),
    (setting, language) => {
      const cell = cellAt(cells, language, setting);
      return cell && { text: withSpread(testConll(cell), cell.spread?.conll.conll) };
    },
  );
}

export function scoreBlocks({ cells }: Report): Block[] {
  const settings = settingsOf(cells);
  const groups = languagesOf(cells).map((name) => ({
    name,
    bars: settings.map((setting) => {
      const cell = cellAt(cells, name, setting);
      return cell && { value: testConll(cell), spread: cell.spread?.conll.conll };
    }),
  }));
  return [
    { kind: 'heading', text: 'Scores' },
    { kind: 'chart', title: 'CoNLL F1', series: settings, groups },
    overviewTable(cells),
    taskTable(cells, 'conll'),
  ];
}

/** Shaped like the task's own table of results. Both baselines use the key's mentions. */
export function taskTable(cells: CellSummary[], scorer: keyof TestScores): Table {
  const row = (language: string, system: string, scores: Scores, spread?: number) =>
    [
      language,
      system,
      ...TASK_METRICS.flatMap((metric) => {
        const { recall, precision, f1 } = scores[metric];
        return [recall, precision, f1].map(oneDecimal);
      }),
      withSpread(scores.conll, spread),
    ].map((text) => ({ text }));
  return {
    kind: 'table',
    title: `Recall, precision and F1 under scorer ${SCORER_NAMES[scorer]}`,
    columns: [
      { name: 'Language' },
      { name: 'System' },
      ...TASK_METRICS.flatMap((metric) =>
        ['R', 'P', 'F1'].map((name) => ({ name, group: FIGURE_NAMES[metric] })),
      ),
      { name: 'F1', group: FIGURE_NAMES.conll },
    ],
    labels: 2,
    rows: Object.entries(groupBy(cells, 'language')).flatMap(([language, own]) => [
      ...own.map(({ setting, test, spread }) =>
        row(language, setting, test[scorer].system, spread?.[scorer].conll),
      ),
      ...BASELINES.map((name) => row(language, BASELINE_NAMES[name], own[0].test[scorer][name])),
    ]),
  };
}
