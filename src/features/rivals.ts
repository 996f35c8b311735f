import { agrees } from './comparisons.js';
import type { Context } from './context.js';
import { FUNCTION, type Profile } from './profile.js';

/** What else the anaphor could choose, among the candidates nearer than the present one. */
interface Rivals {
  agreeing: number;
  agreeingSubjects: number;
  sameHead: number;
  sameText: number;
  names: number;
}

export interface PairContext extends Rivals {
  context: Context;
}

/** Counts `b` among the rivals, once its own features are written. */
export function addRival(a: Profile, b: Profile, rivals: Rivals): void {
  if (agrees(a, b)) {
    rivals.agreeing++;
    if (b.function === FUNCTION.subject) rivals.agreeingSubjects++;
  }
  if (a.headStem === b.headStem) rivals.sameHead++;
  if (a.bareText === b.bareText) rivals.sameText++;
  if (b.name.parts.length > 0 && b.last < a.first) rivals.names++;
}
