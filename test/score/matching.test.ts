import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bestMatching } from '../../src/score/matching.js';

function bestByTrying(matrix: number[][], row = 0, used: number[] = []): number {
  if (row === matrix.length) return 0;
  const choices = matrix[row].map((weight, column) =>
    weight && !used.includes(column)
      ? weight + bestByTrying(matrix, row + 1, [...used, column])
      : 0,
  );
  return Math.max(bestByTrying(matrix, row + 1, used), ...choices);
}

it('finds the weight that trying every pairing finds, one to one', () => {
  const weight = fc.oneof(
    fc.constant(0),
    fc.integer({ min: 1, max: 20 }).map((n) => n / 7),
  );
  const matrices = fc.array(fc.array(weight, { maxLength: 6 }), { maxLength: 6 });
  fc.assert(
    fc.property(matrices, (matrix) => {
      const edges = matrix
        .flatMap((weights, row) => weights.map((weight, column) => ({ row, column, weight })))
        .filter((edge) => edge.weight > 0);
      const chosen = bestMatching(edges);
      expect(new Set(chosen.map((edge) => edge.row)).size).toBe(chosen.length);
      expect(new Set(chosen.map((edge) => edge.column)).size).toBe(chosen.length);
      expect(chosen.reduce((sum, edge) => sum + edge.weight, 0)).toBeCloseTo(bestByTrying(matrix));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it('gives up the heaviest edge when two lighter ones weigh more', () => {
  const edges = [
    { row: 0, column: 0, weight: 3 },
    { row: 0, column: 1, weight: 2 },
    { row: 1, column: 0, weight: 2 },
  ];
  expect(bestMatching(edges)).toEqual([edges[1], edges[2]]);
});
