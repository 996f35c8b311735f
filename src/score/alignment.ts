import type { Mention } from '../document/document.js';
import { identityOf, type Entities } from './entities.js';
import { overlapOf, type Overlap } from './overlap.js';

/** For each response mention that matches, the key mention that it stands for. One to one. */
export type Alignment = Map<Mention, Mention>;

export function alignExactly(key: Entities, response: Entities): Alignment {
  const keyMentions = new Map(key.flat().map((mention) => [identityOf(mention), mention]));
  const alignment: Alignment = new Map();
  for (const mention of response.flat()) {
    const match = keyMentions.get(identityOf(mention));
    if (match) alignment.set(mention, match);
  }
  return alignment;
}

export function overlapUnder(alignment: Alignment, key: Entities, response: Entities): Overlap {
  const numbers = new Map<Mention | undefined, number>();
  const keyNumbers = key.map((entity) =>
    entity.map((mention) => numbers.set(mention, numbers.size).size - 1),
  );
  let spurious = numbers.size;
  const responseNumbers = response.map((entity) =>
    entity.map((mention) => numbers.get(alignment.get(mention)) ?? spurious++),
  );
  return overlapOf(keyNumbers, responseNumbers);
}
