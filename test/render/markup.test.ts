import fc from 'fast-check';
import { expect, it } from 'vitest';
import { markUp } from '../../src/render/markup.js';

it('keeps the text, nests its marks and covers each one exactly, even if they cross', () => {
  const text = 'abcdefgh';
  const offset = fc.integer({ min: 0, max: text.length });
  fc.assert(
    fc.property(fc.array(fc.tuple(offset, offset), { maxLength: 6 }), (pairs) => {
      const marks = pairs.map(([a, b]) => ({
        start: Math.min(a, b),
        end: Math.max(a, b),
        covered: undefined,
      }));
      const open = [];
      const written = markUp(text, marks, {
        text: (piece) => (open.forEach((mark) => (mark.covered += piece)), piece),
        open: (mark) => (open.push(mark), (mark.covered ??= ''), ''),
        close: (mark) => (expect(open.pop()).toBe(mark), ''),
      });
      expect(written).toBe(text);
      expect(open).toEqual([]);
      for (const { start, end, covered } of marks) expect(covered).toBe(text.slice(start, end));
    }),
    { seed: 1, numRuns: 300 },
  );
});
