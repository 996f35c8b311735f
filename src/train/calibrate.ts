import sumBy from 'lodash/sumBy.js';
import type { Span } from '../document/document.js';
import type { Profile } from '../features/profile.js';
import type { Thresholds } from '../model/card.js';
import { entitiesOf } from '../resolve/entities.js';
import type { Ranking } from '../resolve/rank.js';
import { conllScore } from '../score/conll.js';

interface Scorable {
  key: Span[][];
  profiles: Profile[];
}

export const USUAL_THRESHOLDS: Thresholds = {
  link: -0.25,
  candidate: 0.2,
  linked: 0.3,
  singleton: 0.4,
};

const STEP = { link: 0.25, linked: 0.05, singleton: 0.05 };
const MOST_STEPS = 6;

export function develScore(
  documents: readonly Scorable[],
  rankings: Ranking[][],
  thresholds: Thresholds,
): number {
  const response = (i: number) =>
    entitiesOf(documents[i].profiles, rankings[i], thresholds).map(({ mentions }) => mentions);
  return conllScore(documents.map(({ key }, i) => ({ key, response: response(i) })));
}

/**
 * Sets each threshold in turn to its best value on devel. A step away from the usual value must
 * earn more than the noise of a devel set of this size, or a small one would mislead.
 */
export function calibrate(
  documents: readonly Scorable[],
  rankings: Ranking[][],
  detected: boolean,
): Thresholds {
  const mentions = sumBy(documents, ({ key }) => key.flat().length);
  const price = 100 / Math.max(1, mentions);
  const thresholds = { ...USUAL_THRESHOLDS };
  for (const name of detected ? (['singleton', 'linked', 'link'] as const) : (['link'] as const)) {
    let best = { value: thresholds[name], merit: -Infinity };
    for (let steps = -MOST_STEPS; steps <= MOST_STEPS; steps++) {
      const value = Number((USUAL_THRESHOLDS[name] + steps * STEP[name]).toFixed(2));
      if (name !== 'link' && value < thresholds.candidate) continue;
      const merit =
        develScore(documents, rankings, { ...thresholds, [name]: value }) - price * steps ** 2;
      if (merit > best.merit) best = { value, merit };
    }
    thresholds[name] = best.value;
  }
  return thresholds;
}
