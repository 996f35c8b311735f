import type { Result } from '../result.js';
import type { Block } from './blocks.js';
import { toCsv } from './csv.js';
import { toHtml } from './html.js';
import { toMarkdown } from './markdown.js';
import { layerBlocks, metricBlocks, portabilityBlocks } from './question-blocks.js';
import { introduction, scoreBlocks, taskTable } from './score-blocks.js';
import type { Report } from './summary.js';

const TITLE = 'Coreference results';

function blocksOf(report: Report): Block[] {
  if (report.cells.length === 0) return introduction(report);
  return [
    ...[introduction, scoreBlocks, portabilityBlocks, layerBlocks, metricBlocks].flatMap(
      (section) => section(report),
    ),
    { kind: 'heading', text: 'Scores for comparison with 2010' },
    {
      kind: 'paragraph',
      text: "The same responses under the task's own scorer. They compare with its published figures only where the test documents are the same.",
    },
    taskTable(report.cells, 'semeval'),
  ];
}

/** The report's four files, by name. */
export function reportFiles(report: Report, results: readonly Result[]): Record<string, string> {
  const blocks = blocksOf(report);
  return {
    'report.json': `${JSON.stringify(report, null, 2)}\n`,
    'report.csv': toCsv(results),
    'report.md': toMarkdown(TITLE, blocks),
    'report.html': toHtml(TITLE, blocks),
  };
}
