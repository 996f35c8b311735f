/** A possible pairing of a row with a column. Weights are positive. */
export interface Edge {
  row: number;
  column: number;
  weight: number;
}

/**
 * The one-to-one choice of edges with the greatest total weight, by shortest augmenting paths
 * (Jonker and Volgenant 1987). A search follows only edges that exist, so the cost depends on how
 * tangled the two sides are and not on rows times columns. Earlier rows and edges win ties.
 */
export function bestMatching<E extends Edge>(edges: readonly E[]): E[] {
  const edgesOfRow: Edge[][] = [];
  let columns = 0;
  for (const edge of edges) {
    (edgesOfRow[edge.row] ??= []).push(edge);
    columns = Math.max(columns, edge.column + 1);
  }
  // A column of its own, worth nothing, lets each row stay unmatched.
  edgesOfRow.forEach((own, row) => own.push({ row, column: columns + row, weight: 0 }));

  const size = columns + edgesOfRow.length;
  const price = new Float64Array(size);
  const distance = new Float64Array(size).fill(Infinity);
  const settled = new Uint8Array(size);
  const reachedBy = new Array<Edge>(size);
  const matchOfColumn = new Array<Edge | undefined>(size);
  const matchOfRow = new Array<Edge | undefined>(edgesOfRow.length);

  function augment(start: number): void {
    const frontier: number[] = [];
    const passed: number[] = [];
    let row = start;
    let offset = 0;
    let column: number;
    for (;;) {
      for (const edge of edgesOfRow[row]) {
        const length = offset - edge.weight + price[edge.column];
        if (settled[edge.column] || length >= distance[edge.column]) continue;
        if (distance[edge.column] === Infinity) frontier.push(edge.column);
        distance[edge.column] = length;
        reachedBy[edge.column] = edge;
      }
      column = takeNearest(frontier);
      const match = matchOfColumn[column];
      if (!match) break;
      settled[column] = 1;
      passed.push(column);
      row = match.row;
      offset = distance[column] + match.weight - price[column];
    }
    for (const other of passed) price[other] += distance[column] - distance[other];
    for (const other of [...passed, ...frontier, column]) {
      distance[other] = Infinity;
      settled[other] = 0;
    }
    for (let edge: Edge | undefined = reachedBy[column]; edge;) {
      const displaced: Edge | undefined = matchOfRow[edge.row];
      matchOfRow[edge.row] = matchOfColumn[edge.column] = edge;
      edge = displaced && reachedBy[displaced.column];
    }
  }

  /** Among equally near columns a free one ends the search soonest. */
  function takeNearest(frontier: number[]): number {
    let best = 0;
    for (let i = 1; i < frontier.length; i++) {
      const gap = distance[frontier[i]] - distance[frontier[best]];
      if (gap < 0 || (gap === 0 && matchOfColumn[frontier[best]] && !matchOfColumn[frontier[i]])) {
        best = i;
      }
    }
    return frontier.splice(best, 1)[0];
  }

  edgesOfRow.forEach((_, row) => augment(row));
  return matchOfRow.filter((edge): edge is E => edge !== undefined && edge.column < columns);
}
