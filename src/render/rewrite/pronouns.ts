import { findChild } from '../../adapt/clauses.js';
import { mergingPreposition, replace, touches, type Edit, type Scene } from './edit.js';
import type { Label } from './label.js';
import { phraseOf, spell } from './phrases.js';

export function fullPronounEdits(scene: Scene, at: number, label: Label): Edit[] {
  const { words } = scene.adapted;
  const word = words[at];
  // In "they're" or "us all", the pronoun cannot go alone.
  if (touches(scene.layout, at) && words[at + 1].wordClass !== 'punctuation') return [];
  if (
    findChild(scene.adapted, at, ({ role }) => role === 'determiner' || role === 'apposition') >= 0
  )
    return [];
  const preposition = mergingPreposition(scene, at);
  if (!preposition && touches(scene.layout, at - 1) && words[at - 1].wordClass !== 'punctuation')
    return [];
  const byRole = word.role === 'subject' ? 'nominative' : 'accusative';
  const phrase = phraseOf(
    scene.rules,
    label,
    word.grammaticalCase === 'unknown' ? byRole : word.grammaticalCase,
  );
  return phrase
    ? [replace(scene, preposition ? at - 1 : at, at, spell(scene.rules, preposition, phrase))]
    : [];
}
