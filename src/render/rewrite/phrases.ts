import type { Gender, GrammaticalCase, GrammaticalNumber } from '../../../languages/categories.js';
import type { Trait } from '../../../languages/contract.js';
import type { Replacement, Rewriting } from '../../../languages/rewriting.js';
import type { Label } from './label.js';

/** A noun phrase whose article may still merge with a preposition. */
export interface Phrase {
  article: string;
  rest: string;
}

interface Agreement {
  gender: Gender;
  number: GrammaticalNumber;
  grammaticalCase: GrammaticalCase;
}

/** Applies the first replacement that matches; undefined if none does. */
export function replaceFirst(
  text: string,
  replacements: readonly Replacement[],
): string | undefined {
  const found = replacements.find(([pattern]) => pattern.test(text));
  return found && text.replace(found[0], found[1]);
}

/** The definite article before the given words; undefined if too little is known to choose. */
export function articleFor(
  rules: Rewriting,
  { gender, number, grammaticalCase }: Agreement,
  next: string,
): string | undefined {
  const known: string[] = [gender, number, grammaticalCase];
  const fits = (trait: Trait): boolean => known.includes(trait);
  return rules.articles.find(
    ([, traits, before]) => traits.every(fits) && (before?.test(next) ?? true),
  )?.[0];
}

export function phraseOf(
  rules: Rewriting,
  label: Label,
  grammaticalCase: GrammaticalCase,
): Phrase | undefined {
  const { declension } = rules;
  let rest = label.core;
  if (label.article === undefined) return { article: '', rest };
  if (label.article && !declension) return { article: label.article, rest };
  if (declension && grammaticalCase !== label.grammaticalCase) {
    if (
      declension.irregular.test(rest) &&
      (label.number === 'plural'
        ? label.grammaticalCase === 'dative'
        : label.gender === 'masculine')
    )
      return undefined;
    if (label.isName && rest.includes(' ')) return undefined;
    if (label.number === 'plural' && grammaticalCase === 'dative')
      rest = replaceFirst(rest, declension.dativePlural) ?? rest;
  }
  const article = articleFor(rules, { ...label, grammaticalCase }, rest);
  return article === undefined ? undefined : { article, rest };
}

const attach = (word: string, rest: string): string =>
  word === '' || word.endsWith("'") ? word + rest : `${word} ${rest}`;

/** Writes a phrase after a preposition, which may be empty, contracting and eliding as needed. */
export function spell(rules: Rewriting, preposition: string, { article, rest }: Phrase): string {
  const pair = `${preposition} ${article}`;
  if (Object.hasOwn(rules.contractions, pair)) return attach(rules.contractions[pair], rest);
  const written = attach(preposition, attach(article, rest));
  return (preposition && replaceFirst(written, rules.elisions ?? [])) || written;
}

/** The preposition inside a contraction such as "del", or undefined for any other word. */
export function prepositionIn(rules: Rewriting, word: string): string | undefined {
  return Object.keys(rules.contractions)
    .find((pair) => rules.contractions[pair] === word)
    ?.split(' ')[0];
}
