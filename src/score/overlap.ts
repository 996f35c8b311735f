import type { Edge } from './matching.js';

/** Entities as lists of mention numbers. Matching mentions of key and response share a number. */
export type Partition = readonly (readonly number[])[];

/** All that the metrics need: the entities' sizes, and how many mentions each two share. */
export interface Overlap {
  keySizes: number[];
  responseSizes: number[];
  /** Rows are key entities and columns response entities. Pairs that share nothing are left out. */
  cells: Edge[];
}

/** A mention number must not occur twice on one side. */
export function overlapOf(key: Partition, response: Partition): Overlap {
  const keyEntityOf = new Map<number, number>();
  key.forEach((entity, row) => {
    for (const mention of entity) keyEntityOf.set(mention, row);
  });
  const cells: Edge[] = [];
  const latestCell = new Array<Edge | undefined>(key.length);
  response.forEach((entity, column) => {
    for (const mention of entity) {
      const row = keyEntityOf.get(mention);
      if (row === undefined) continue;
      const cell = latestCell[row];
      if (cell?.column === column) cell.weight++;
      else cells.push((latestCell[row] = { row, column, weight: 1 }));
    }
  });
  return {
    keySizes: key.map((entity) => entity.length),
    responseSizes: response.map((entity) => entity.length),
    cells,
  };
}
