import { EXCLUDED } from '../network/losses.js';
import { matrix, type Feeds } from '../network/runtime.js';

export interface Choice {
  /** The row of the network's output that scores it. */
  row: number;
  correct: boolean;
}

/** The padded matrices that `marginalLoss` takes, one row for each group of choices. */
export function choiceFeeds(prefix: string, groups: readonly Choice[][]): Feeds {
  const width = groups.reduce((widest, group) => Math.max(widest, group.length), 1);
  const cells = Math.max(1, groups.length) * width;
  const rows = new Int32Array(cells);
  // With no groups, one row of a single correct choice gives a loss of zero.
  const costs = new Float32Array(cells).fill(groups.length > 0 ? EXCLUDED : 0);
  const correct = costs.slice();
  groups.forEach((group, i) => {
    group.forEach((choice, j) => {
      rows[i * width + j] = choice.row;
      costs[i * width + j] = 0;
      if (choice.correct) correct[i * width + j] = 0;
    });
  });
  return {
    [`${prefix}choices`]: matrix(rows, width),
    [`${prefix}costs`]: matrix(costs, width),
    [`${prefix}correct`]: matrix(correct, width),
  };
}
