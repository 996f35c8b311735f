import { bestMatching } from './matching.js';
import type { Overlap } from './overlap.js';
import { sumOf, type Tally } from './tally.js';

const total = (sizes: readonly number[]) => sumOf(sizes, (size) => size);
const pairs = (size: number) => (size * (size - 1)) / 2;

function symmetric(shared: number, key: number, response: number): Tally {
  return { recalled: shared, key, correct: shared, response };
}

export function mentionDetection({ keySizes, responseSizes, cells }: Overlap): Tally {
  const shared = sumOf(cells, (cell) => cell.weight);
  return symmetric(shared, total(keySizes), total(responseSizes));
}

/** Vilain et al. 1995: the fewest links that hold each entity together. */
export function muc({ keySizes, responseSizes, cells }: Overlap): Tally {
  const links = (sizes: number[]) => total(sizes) - sizes.length;
  const shared = sumOf(cells, (cell) => cell.weight - 1);
  return symmetric(shared, links(keySizes), links(responseSizes));
}

/** Bagga and Baldwin 1998: for each mention, the share of its entity that the other side agrees on. */
export function bCubed({ keySizes, responseSizes, cells }: Overlap): Tally {
  return {
    recalled: sumOf(cells, ({ row, weight }) => weight ** 2 / keySizes[row]),
    key: total(keySizes),
    correct: sumOf(cells, ({ column, weight }) => weight ** 2 / responseSizes[column]),
    response: total(responseSizes),
  };
}

/** Luo 2005, with φ3: the mentions shared under the best one-to-one pairing of entities. */
export function ceafMentions({ keySizes, responseSizes, cells }: Overlap): Tally {
  const shared = sumOf(bestMatching(cells), (cell) => cell.weight);
  return symmetric(shared, total(keySizes), total(responseSizes));
}

/** Luo 2005, with φ4: every entity weighs the same. */
export function ceafEntities({ keySizes, responseSizes, cells }: Overlap): Tally {
  const similarities = cells.map(({ row, column, weight }) => ({
    row,
    column,
    weight: (2 * weight) / (keySizes[row] + responseSizes[column]),
  }));
  const shared = sumOf(bestMatching(similarities), (cell) => cell.weight);
  return symmetric(shared, keySizes.length, responseSizes.length);
}

/** Moosavi and Strube 2016. A singleton's one link, to itself, is found only in another singleton. */
export function lea({ keySizes, responseSizes, cells }: Overlap): Tally {
  const resolved = (shared: number, size: number, otherSize: number) =>
    size === 1 ? Number(otherSize === 1) : (size * pairs(shared)) / pairs(size);
  return {
    recalled: sumOf(cells, (c) => resolved(c.weight, keySizes[c.row], responseSizes[c.column])),
    key: total(keySizes),
    correct: sumOf(cells, (c) => resolved(c.weight, responseSizes[c.column], keySizes[c.row])),
    response: total(responseSizes),
  };
}

/** BLANC's two sides (Luo et al. 2014), counted from the entities' sizes without listing pairs. */
export function blancSides({ keySizes, responseSizes, cells }: Overlap): {
  links: Tally;
  nonLinks: Tally;
} {
  const sharedOfKey = keySizes.map(() => 0);
  const sharedOfResponse = responseSizes.map(() => 0);
  for (const { row, column, weight } of cells) {
    sharedOfKey[row] += weight;
    sharedOfResponse[column] += weight;
  }
  const apart = (sizes: number[]) => pairs(total(sizes)) - sumOf(sizes, pairs);
  const linkedInBoth = sumOf(cells, (cell) => pairs(cell.weight));
  const linkedInResponseOnly = sumOf(sharedOfResponse, pairs) - linkedInBoth;
  const apartInBoth = apart(sharedOfKey) - linkedInResponseOnly;
  return {
    links: symmetric(linkedInBoth, sumOf(keySizes, pairs), sumOf(responseSizes, pairs)),
    nonLinks: symmetric(apartInBoth, apart(keySizes), apart(responseSizes)),
  };
}
