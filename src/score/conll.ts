import { spanKey, type Span } from '../document/document.js';
import { bCubed, ceafEntities, muc } from './metrics.js';
import { overlapOf, type Partition } from './overlap.js';
import { measureOf, sumOf, sumTallies } from './tally.js';

type Entities = readonly (readonly Span[])[];

/**
 * The CoNLL mean alone, in percent, as the conll scorer gives it with singletons counted. For
 * training loops: it takes each document's entities as bare spans and checks nothing.
 */
export function conllScore(pairs: readonly { key: Entities; response: Entities }[]): number {
  const overlaps = pairs.map(({ key, response }) => overlapOf(numbered(key), numbered(response)));
  const metrics = [muc, bCubed, ceafEntities];
  const sum = sumOf(metrics, (metric) => measureOf(sumTallies(overlaps.map(metric))).f1);
  return sum / metrics.length;
}

function numbered(entities: Entities): Partition {
  const seen = new Set<number>();
  const isNew = (mention: number) => seen.size < seen.add(mention).size;
  return entities
    .map((entity) => entity.map(spanKey).filter(isNew))
    .filter((entity) => entity.length > 0);
}
