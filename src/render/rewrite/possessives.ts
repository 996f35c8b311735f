import type { Rewriting } from '../../../languages/rewriting.js';
import type { Word } from '../../adapt/adapted.js';
import { isNoun } from '../../adapt/traits.js';
import {
  after,
  before,
  mergingPreposition,
  replace,
  writtenAt,
  type Edit,
  type Scene,
} from './edit.js';
import { coreAround, type Label } from './label.js';
import { articleFor, phraseOf, prepositionIn, replaceFirst, spell } from './phrases.js';

/** "her house" to "Clara's house". */
function genitiveEdits(scene: Scene, at: number, label: Label): Edit[] {
  const { rules, adapted } = scene;
  const { words } = adapted;
  const owned = words[words[at].parent];
  if (
    !rules.genitive ||
    (rules.of !== undefined && (label.article !== undefined || label.number === 'plural'))
  )
    return [];
  // A declined possessive carries an ending that the adjectives and the genitive depend on.
  const carriesEnding =
    rules.declension && Object.hasOwn(rules.declension.articleOfPossessive, words[at].lower);
  if (carriesEnding && (words[at].parent !== at + 1 || owned.role === 'possessor')) return [];
  const phrase = phraseOf(rules, label, 'nominative');
  const genitive =
    phrase &&
    replaceFirst(
      spell(rules, '', phrase),
      label.number === 'plural' ? (rules.pluralGenitive ?? rules.genitive) : rules.genitive,
    );
  return genitive ? [replace(scene, at, at, genitive)] : [];
}

function ownerAfterNoun(rules: Rewriting, label: Label): string | undefined {
  const genitive = rules.declension && phraseOf(rules, label, 'genitive');
  if (genitive?.article) return spell(rules, '', genitive);
  const phrase = phraseOf(rules, label, 'dative');
  return phrase && rules.of && spell(rules, rules.of, phrase);
}

/** The word after which the owner goes, or -1 if it would break the phrase. */
function endOfOwned(words: Word[], head: number): number {
  const { last } = coreAround(words, head, { first: head, last: words.length - 1 });
  const [next, second] = words.slice(last + 1, last + 3) as (Word | undefined)[];
  if (next?.sentence !== words[head].sentence) return last;
  // "the brother of Clara Daniel" would read as one name.
  if (next.wordClass === 'name' && next.role !== 'subject' && next.role !== 'object') return -1;
  if (!second) return last;
  if (last > head && second.role === 'conjunct' && second.parent === last) return last + 2;
  // A bare complement belongs with its noun: "quote di mercato".
  const isBare =
    next.role === 'case' && next.definiteness === 'none' && second.wordClass === 'noun';
  return isBare && second.parent === head
    ? coreAround(words, last + 2, { first: last + 2, last: words.length - 1 }).last
    : last;
}

/** "su casa" to "la casa de Clara". */
function ofPhraseEdits(scene: Scene, at: number, label: Label): Edit[] {
  const { rules, adapted, layout } = scene;
  const { words } = adapted;
  const head = words[at].parent;
  const owner = ownerAfterNoun(rules, label);
  if (!owner || head < at || !isNoun(words[head])) return [];

  let first = at;
  let preposition = '';
  const previous = before(words, at);
  if (previous?.definiteness === 'definite') {
    first--;
    preposition = prepositionIn(rules, previous.lower) ?? '';
    if (!preposition && previous.wordClass === 'adposition') return [];
  } else if (previous?.wordClass === 'determiner' && previous.definiteness !== 'quantifier')
    return [];
  if (!preposition && (preposition = mergingPreposition(scene, first))) first--;

  const rest = writtenAt(layout, at + 1);
  const declined = rules.declension?.articleOfPossessive[words[at].lower];
  if (rules.declension && !declined && head !== at + 1) return [];
  const agreement = { ...words[head], grammaticalCase: 'nominative' as const };
  const article = declined ?? articleFor(rules, agreement, rest);
  if (article === undefined) return [];

  const last = endOfOwned(words, head);
  if (last < 0) return [];
  return [
    replace(scene, first, at + 1, spell(rules, preposition, { article, rest })),
    after(layout, last, owner),
  ];
}

export function possessiveEdits(scene: Scene, at: number, label: Label): Edit[] {
  const { words } = scene.adapted;
  if (words[at].role !== 'possessor' || scene.rules.withPossessive?.has(words[at + 1]?.lower))
    return [];
  const edits = genitiveEdits(scene, at, label);
  return edits.length > 0 ? edits : ofPhraseEdits(scene, at, label);
}
