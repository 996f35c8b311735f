import type { Word } from '../../adapt/adapted.js';
import { findChild, finiteVerbOf } from '../../adapt/clauses.js';
import { formsOf } from '../../adapt/forms.js';
import { isVerbal } from '../../adapt/traits.js';
import {
  after,
  before,
  CAPITAL,
  capitalised,
  replace,
  writtenAt,
  type Edit,
  type Scene,
} from './edit.js';
import type { Label } from './label.js';
import { phraseOf, prepositionIn, replaceFirst, spell } from './phrases.js';

/** The object that takes a clitic's place, with its preposition. */
function objectFor(
  { rules, adapted }: Scene,
  verb: number,
  label: Label,
  isDative: boolean,
): string | undefined {
  const { clitics } = rules;
  const phrase = phraseOf(rules, label, 'accusative');
  if (!clitics || !phrase) return undefined;
  // The object may be there already, with the clitic doubling it.
  const isDoubled = (word: Word, at: number): boolean =>
    !clitics.forms.has(word.lower) &&
    (isDative
      ? word.role === 'indirectObject' ||
        findChild(
          adapted,
          at,
          (child) =>
            child.role === 'case' &&
            (prepositionIn(rules, child.lower) ?? child.lower) === clitics.dative,
        ) >= 0
      : word.role === 'object');
  if (findChild(adapted, verb, isDoubled) >= 0) return undefined;
  if (isDative || (clitics.personalObjects && label.isPerson))
    return spell(rules, clitics.dative, phrase);
  if (clitics.personalObjects?.test(label.core)) return undefined;
  return spell(rules, '', phrase);
}

/** "la vio" to "vio a Clara". */
export function cliticEdits(scene: Scene, at: number, label: Label): Edit[] {
  const { adapted, layout, rules } = scene;
  const { words } = adapted;
  const word = words[at];
  const verb = words[word.parent] as Word | undefined;
  const isClitic = (other?: Word): boolean =>
    other?.pronoun !== undefined && rules.clitics?.forms.has(other.lower) === true;
  if (
    !verb ||
    !isVerbal(verb) ||
    verb.copula ||
    isClitic(before(words, at)) ||
    isClitic(words[at + 1])
  )
    return [];
  if (word.role !== 'object' && word.role !== 'indirectObject' && word.role !== 'oblique')
    return [];
  // A participle that agrees with the clitic would not agree with a noun after it.
  if (verb.verbForm === 'participle' && (verb.gender === 'feminine' || verb.number === 'plural'))
    return [];
  // Nor might the adjective of "lo hizo público".
  if (words[word.parent + 1]?.wordClass === 'adjective') return [];
  // The clitic of "lo quiere ver" belongs to the infinitive.
  if (
    findChild(
      adapted,
      word.parent,
      (child, position) =>
        position > word.parent &&
        child.verbForm !== 'finite' &&
        child.wordClass === 'verb' &&
        position <= word.parent + 2,
    ) >= 0
  )
    return [];
  const isDative = word.grammaticalCase === 'dative' || word.role === 'indirectObject';
  const object = objectFor(scene, word.parent, label, isDative);
  if (object === undefined) return [];
  if (word.parent === at - 1)
    return [{ start: layout.tokens[at - 1].end, end: layout.tokens[at].end, text: ` ${object}` }];
  if (word.parent < at) return [];
  const insertion = after(layout, word.parent, object);
  if (isDative && rules.clitics?.doublesDative) return [insertion];
  return [replace(scene, at, at + 1, writtenAt(layout, at + 1)), insertion];
}

/** "verla" to "ver a Clara". */
export function encliticEdits(scene: Scene, at: number, label: Label): Edit[] {
  const { adapted, layout, rules } = scene;
  const word = adapted.words[at];
  const clitic = formsOf(adapted.language).enclitic(word.lower);
  if (!clitic || !rules.clitics || word.role === 'auxiliary' || word.copula) return [];
  const verb = replaceFirst(
    writtenAt(layout, at).slice(0, -clitic.length).normalize('NFC'),
    rules.clitics.bareVerbs,
  );
  const object = objectFor(
    scene,
    at,
    label,
    rules.clitics.dativeForms.has(word.lower.slice(-clitic.length)),
  );
  return verb && object ? [replace(scene, at, at, `${verb} ${object}`)] : [];
}

/** "No la vio" to "Clara no la vio". `at` is the empty token, or else the finite verb. */
export function subjectEdits(scene: Scene, at: number, label: Label): Edit[] {
  const { adapted, layout, rules } = scene;
  const { words } = adapted;
  const main = words[at].empty || words[at].role === 'auxiliary' ? words[at].parent : at;
  const phrase = phraseOf(rules, label, 'nominative');
  if (main < 0 || !phrase || words[main].role === 'conjunct') return [];
  if (findChild(adapted, main, ({ role, empty }) => role === 'subject' && !empty) >= 0) return [];
  // A reporting verb goes before its subject: "dijo Clara".
  const next = words[main + 1]?.form;
  if (words[main].speechVerb && (next === ',' || next === '.'))
    return [after(layout, main, spell(rules, '', phrase))];
  let first = finiteVerbOf(adapted, main);
  const clings = (word?: Word): boolean =>
    word !== undefined &&
    word.wordClass !== 'determiner' &&
    word.wordClass !== 'adposition' &&
    rules.clitics !== undefined &&
    (rules.clitics.forms.has(word.lower) || rules.clitics.negations.has(word.lower));
  while (clings(before(words, first))) first--;
  const { start } = layout.tokens[first];
  const subject = spell(rules, '', phrase);
  const opensSentence =
    adapted.sentences[words[first].sentence].first ===
    first - Number(before(words, first)?.empty === true);
  const isCapital = opensSentence || CAPITAL.test(writtenAt(layout, first));
  return [
    { start, end: start, text: `${isCapital ? capitalised(subject) : subject} `, lowersNext: true },
  ];
}
