import type {
  Gender,
  GrammaticalCase,
  GrammaticalNumber,
  Role,
} from '../../../languages/categories.js';
import type { AdaptedDocument, Word } from '../../adapt/adapted.js';
import { findChild } from '../../adapt/clauses.js';
import type { Span } from '../../document/document.js';
import { rangeOf, type Layout } from '../layout.js';
import { nameIn, representativeOf, type DescribedMention } from '../representative.js';

/** The words that stand in for an entity's pronouns. */
export interface Label {
  /** Without its article. */
  core: string;
  /** `undefined` for a bare name; otherwise the definite article as written, if there was one. */
  article: string | undefined;
  gender: Gender;
  number: GrammaticalNumber;
  grammaticalCase: GrammaticalCase;
  isPerson: boolean;
  isName: boolean;
}

const LONGEST_LABEL = 8;
const CLOSE_ROLES = new Set<Role>(['namePart', 'compound', 'modifier']);

/** The head and the unbroken run of modifiers and name parts around it. */
export function coreAround(words: Word[], head: number, limit: Span): Span {
  const isClose = (at: number): boolean => {
    const { role, parent, wordClass, lower, sentence } = words[at];
    if (sentence !== words[head].sentence || Math.abs(at - head) > LONGEST_LABEL) return false;
    const inside = parent >= Math.min(at, head) && parent <= Math.max(at, head);
    if (lower === '-') return Math.abs(parent - at) === 1;
    return (
      inside &&
      CLOSE_ROLES.has(role) &&
      (wordClass !== 'adverb' || parent !== head) &&
      wordClass !== 'determiner'
    );
  };
  let [first, last] = [head, head];
  while (first > limit.first && isClose(first - 1)) first--;
  // An adverb may come before the adjective that it belongs to.
  while (last < limit.last) {
    if (isClose(last + 1)) last++;
    else if (last + 2 <= limit.last && words[last + 1].parent === last + 2 && isClose(last + 2))
      last += 2;
    else break;
  }
  while (words[first].lower === '-' && first < head) first++;
  while (words[last].lower === '-' && last > head) last--;
  return { first, last };
}

function spanOfName(words: Word[], head: number, mention: Span): Span {
  let { first, last } = coreAround(words, head, mention);
  while (first < head && words[first].wordClass !== 'name') first++;
  const { name } = words[head];
  if (name && name.first >= mention.first && name.last <= mention.last) {
    [first, last] = [Math.min(first, name.first), Math.max(last, name.last)];
  }
  // "Alimenti del Nord" is one name, even where it was not marked as one.
  const goesOn = (at: number) => words[at].role === 'case' && words[at + 1].wordClass === 'name';
  if (name?.type !== 'person' && last + 2 === mention.last && goesOn(last + 1)) last += 2;
  while (first < head && words[first].wordClass === 'determiner') first++;
  while (last > head && (words[last].role === 'case' || words[last].role === 'punctuation')) last--;
  return { first, last };
}

function showsPerson(words: Word[], head: number): boolean {
  const { personGender, title, role, parent, pronoun, empty } = words[head];
  if (personGender !== undefined || title) return true;
  return (
    role === 'subject' && (words[parent].speechVerb || (pronoun?.kind === 'personal' && !empty))
  );
}

/** Undefined if no mention can stand in for a pronoun, as with "nobody" or "every student". */
export function labelOf(
  mentions: DescribedMention[],
  adapted: AdaptedDocument,
  layout: Layout,
): Label | undefined {
  const { words, language } = adapted;
  const declines = language.rewriting?.declension !== undefined;
  // A noun in the genitive has an ending that other places do not take.
  const usable = mentions.filter(
    ({ type, head }) =>
      (type === 'name' || type === 'nominal') &&
      !(words[head].role === 'possessor' && language.rewriting?.genitiveInWord),
  );
  if (usable.length === 0) return undefined;
  const mention = representativeOf(usable, adapted);
  const textOf = (span: Span): string => {
    const { start, end } = rangeOf(layout, span);
    return layout.text.slice(start, end).replace(/\s+/g, ' ');
  };

  const name = nameIn(mention, adapted);
  const head = name < 0 ? mention.head : name;
  const word = words[head];
  const determiner = findChild(
    adapted,
    head,
    (child, at) => at < head && child.definiteness !== 'none',
  );
  const definiteness = words[determiner]?.definiteness;
  if (definiteness === 'quantifier' || definiteness === 'negative') return undefined;

  let core =
    name >= 0
      ? spanOfName(words, head, mention)
      : declines
        ? { first: head, last: head }
        : coreAround(words, head, mention);
  const isList =
    findChild(
      adapted,
      mention.head,
      (child, at) => child.role === 'conjunct' && at <= mention.last,
    ) >= 0;
  if (isList) {
    const members = words.slice(mention.first, mention.last + 1);
    const isPlain = members.every(
      ({ pronoun, definiteness }, index) =>
        !pronoun && (index === 0 || definiteness === 'none' || !declines),
    );
    if (members.length > LONGEST_LABEL || !isPlain || (declines && (name < 0 || determiner >= 0)))
      return undefined;
    core = { first: core.first, last: mention.last };
  }

  let text = textOf(core);
  const opensSentence = adapted.sentences[word.sentence].first === core.first;
  if (name < 0 && opensSentence && !declines && words[core.first].wordClass !== 'name') {
    text = text.replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase());
  }
  const hasArticle = name < 0 || (definiteness === 'definite' && determiner < core.first);
  // An article suits only the word after it: "la seva escala", but "l'escala".
  const isWritten =
    definiteness === 'definite' &&
    (declines || determiner === core.first - 1) &&
    words[determiner].wordClass === 'determiner';

  return {
    core: text,
    article: hasArticle ? (isWritten ? words[determiner].lower : '') : undefined,
    gender: word.gender,
    number: isList ? 'plural' : word.number,
    grammaticalCase: word.grammaticalCase,
    isPerson:
      name >= 0
        ? (word.name?.type ?? 'person') === 'person'
        : mentions.some(({ head }) => showsPerson(words, head)),
    isName: name >= 0,
  };
}
