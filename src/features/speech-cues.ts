import type { Profile } from './profile.js';
import type { PairContext } from './rivals.js';

export function turns(a: Profile, b: Profile): number {
  if (a.turn === 0) return b.turn === 0 ? 0 : 1;
  return b.turn === 0 ? 2 : 3 + Math.min(a.turn - b.turn, 4);
}

export function speakers(
  a: Profile,
  b: Profile,
  { context: { stem, words } }: PairContext,
): number {
  if (a.speaker === b.head) return a.turn > 0 ? 1 : 2;
  if (b.speaker === a.head) return b.turn > 0 ? 3 : 4;
  if (a.speaker < 0 || b.speaker < 0) return 0;
  if (a.speaker === b.speaker) return 5;
  if (a.speaker === a.head && b.speaker === b.head) return 6;
  if (stem[a.speaker] === stem[b.speaker] && !words[a.speaker].empty) return 7;
  return stem[a.speaker] === b.headStem ? 8 : 9;
}

/** Where a file names its speakers, a change of speaker is a new turn. */
export function persons(a: Profile, b: Profile): number {
  if (a.person === 3 && b.person === 3) return 0;
  const swapped = a.namedSpeaker !== b.namedSpeaker && a.person < 3 && b.person < 3;
  return (a.person - 1) * 3 + (swapped ? 3 - b.person : b.person);
}
