import { describe, expect, it } from 'vitest';
import { reportFiles } from '../../src/batch/report/report.js';
import { summarise } from '../../src/batch/report/summary.js';
import { resultOf } from './results.js';

const RESULTS = [
  resultOf('de', 'closed-gold', 78),
  resultOf('de', 'closed-gold', 82, { seed: 2 }),
  resultOf('de', 'closed-regular', 60, { except: { muc: 90 } }),
  resultOf('de', 'open-regular', 63),
  resultOf('de', 'closed-gold', 73, { without: 'syntax' }),
  resultOf('it', 'closed-gold', 70),
  resultOf('it', 'closed-gold', 58, { kind: 'portability', modelLanguage: 'de' }),
];
const report = summarise(RESULTS, [], 'benchmark');
const files = reportFiles(report, RESULTS);

describe('the figures', () => {
  it('are means over seeds, with a spread only where there are several', () => {
    const [seeded, single] = report.cells;
    expect(seeded).toMatchObject({ seeds: [1, 2], devel: { conll: 79 } });
    expect(seeded.test.semeval.system.muc.recall).toBe(85);
    expect(seeded.spread.conll.conll).toBeCloseTo(Math.sqrt(8));
    expect(single.spread).toBeUndefined();
  });

  it('compare only cells of one language that differ in one thing', () => {
    expect(report.layers).toEqual([
      { comparison: 'gold over regular, closed', language: 'de', gain: 20 },
      { comparison: 'open over closed, regular', language: 'de', gain: 3 },
      { comparison: 'syntax, closed-gold', language: 'de', gain: 7 },
    ]);
  });

  it('show which metrics rank alike', () => {
    const between = (a, b) =>
      report.metrics.find(({ first, second }) => first === a && second === b);
    expect(between('bcub', 'lea')).toMatchObject({
      correlation: expect.closeTo(1),
      sameOrder: 100,
    });
    // Five German systems make ten pairs and three Italian ones three; MUC reverses two.
    expect(between('muc', 'bcub').sameOrder).toBeCloseTo((100 * 11) / 13);
    expect(between('muc', 'bcub').correlation).toBeLessThan(0);
  });
});

it("writes the task's table with both baselines, and answers its questions", () => {
  const markdown = files['report.md'];
  expect(markdown).toContain(`| de | closed-gold |${' 80.0 |'.repeat(15)} 80.0 ± 2.8 |`);
  expect(markdown).toContain('| it | SINGLETONS | 30.0 |');
  expect(markdown).toContain('| it | ALL-IN-ONE | 20.0 |');
  expect(markdown).toContain('| de | (80.0) | 58.0 |');
  expect(markdown).toContain('by -12.0 points on average');
});

it('writes a CSV row for each run, split and scorer', () => {
  const rows = files['report.csv'].trimEnd().split('\n');
  expect(rows).toHaveLength(1 + 6 * 3 + 2 + 2 * 4);
  expect(rows).toContain(`de,closed-gold,coref,de,syntax,1,test,semeval,${'78,'.repeat(22)}2`);
  expect(rows).toContain(`it,closed-gold,coref,de,,1,test,conll,${'58,'.repeat(22)}`);
});

it('draws one bar for each cell, on a page that loads nothing', () => {
  const [firstChart] = files['report.html'].match(/<svg.*?<\/svg>/);
  expect(firstChart.match(/<rect/g)).toHaveLength(4);
  expect(files['report.html']).not.toMatch(/<script|<link|src=|url\(|NaN|undefined/);
});

it('keeps paths and error messages as text, even when nothing succeeded', () => {
  const hostile = '<img src=x onerror=alert(1)> | [a](b)\n# c';
  const failed = reportFiles(summarise([], [{ job: 'de', reason: hostile }], hostile), []);
  expect(failed['report.html']).not.toContain('<img');
  expect(failed['report.md']).toContain(
    '| de | \\<img src=x onerror=alert(1)\\> \\| \\[a\\](b) # c |',
  );
});
