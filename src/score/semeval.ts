// What the task's own scorer, v1.04, does differently from the CoNLL reference scorer.
import type { Document, Mention, Span } from '../document/document.js';
import type { Alignment } from './alignment.js';
import type { Counts } from './counts.js';
import type { Entities } from './entities.js';
import { blancSides } from './metrics.js';
import type { Overlap } from './overlap.js';

/**
 * Each response mention without an exact match takes every free key mention that contains it and
 * whose head it covers, and stands for the last of them. Adds these to the alignment, and returns
 * the number of key mentions taken.
 */
export function alignPartially(
  alignment: Alignment,
  keyDocument: Document,
  key: Entities,
  response: Entities,
): number {
  const parents = goldParents(keyDocument);
  const taken = new Set(alignment.values());
  const exact = taken.size;
  const freeByHead: { mention: Mention; order: number }[][] = [];
  key.flat().forEach((mention, order) => {
    if (!taken.has(mention)) (freeByHead[headOf(mention, parents)] ??= []).push({ mention, order });
  });
  for (const span of response.flat()) {
    if (alignment.has(span)) continue;
    let latest = -1;
    for (let head = span.first; head <= span.last; head++) {
      for (const { mention, order } of freeByHead[head] ?? []) {
        if (taken.has(mention) || mention.first > span.first || mention.last < span.last) continue;
        taken.add(mention);
        if (order > latest) alignment.set(span, mention);
        latest = Math.max(latest, order);
      }
    }
  }
  return taken.size - exact;
}

/** Each token's gold parent as a position in the document, or -1. */
function goldParents(document: Document): number[] {
  const parents: number[] = [];
  for (const { tokens } of document.sentences) {
    const start = parents.length;
    for (const { gold } of tokens) parents.push(gold?.head ? start + gold.head - 1 : -1);
  }
  return parents;
}

function headOf({ first, last }: Span, parents: readonly number[]): number {
  for (let i = first; i <= last; i++) if (parents[i] < first || parents[i] > last) return i;
  return first;
}

/**
 * BLANC over pairs of response mentions only. A spurious mention counts as part of the first key
 * entity: a bug, kept because the published figures include it.
 */
export function semevalBlancSides(overlap: Overlap): Pick<Counts, 'links' | 'nonLinks'> {
  const { responseSizes } = overlap;
  const cells = overlap.cells.filter((cell) => cell.row > 0);
  const inFirstEntity = [...responseSizes];
  for (const { column, weight } of cells) inFirstEntity[column] -= weight;
  inFirstEntity.forEach((weight, column) => cells.push({ row: 0, column, weight }));
  const keySizes = new Array<number>(overlap.keySizes.length || 1).fill(0);
  for (const { row, weight } of cells) keySizes[row] += weight;
  return blancSides({ keySizes, responseSizes, cells });
}
