import { describe, expect, it } from 'vitest';
import { bestTree } from '../../src/annotate/tree.js';
import { seededRandom } from '../../src/base/random.js';
import { isTree } from './support.js';

function scoresFor(heads: number[], strength: number) {
  const stride = heads.length + 1;
  const scores = new Float32Array(stride * stride);
  heads.forEach((head, i) => (scores[(i + 1) * stride + head] = strength));
  return scores;
}
const decode = (scores: Float32Array, length: number) => [
  ...bestTree(scores, length + 1, length).subarray(1),
];

const crosses = (heads: number[]) => {
  const arcs = heads.map((head, i) => [Math.min(head, i + 1), Math.max(head, i + 1)]);
  return arcs.some(([a, b]) => arcs.some(([c, d]) => a < c && c < b && b < d));
};

describe('tree decoding', () => {
  it('gives one root and no cycle, whatever the scores', () => {
    const random = seededRandom(1);
    for (let length = 1; length <= 159; length += length < 30 ? 1 : 43) {
      const scores = Float32Array.from({ length: (length + 1) ** 2 }, () => random() * 20);
      expect(isTree(decode(scores, length))).toBe(true);
    }
  });

  it('finds the best of all trees with no crossing arcs', () => {
    const random = seededRandom(2);
    const trees = Array.from({ length: 6 ** 5 }, (_, n) =>
      [0, 1, 2, 3, 4].map((i) => Math.floor(n / 6 ** i) % 6),
    ).filter((heads) => isTree(heads) && !crosses(heads));
    for (let round = 0; round < 20; round++) {
      const scores = Float32Array.from({ length: 36 }, () => random());
      const total = (heads: number[]) =>
        heads.reduce((sum, head, i) => sum + scores[(i + 1) * 6 + head], 0);
      expect(total(decode(scores, 5))).toBeCloseTo(Math.max(...trees.map(total)), 5);
    }
  });

  it('lets arcs cross only when that is clearly better', () => {
    const crossing = [2, 0, 2, 1];
    expect(decode(scoresFor(crossing, 5), 4)).toEqual(crossing);
    expect(crosses(decode(scoresFor(crossing, 0.5), 4))).toBe(false);
  });
});
