import { createRequire } from 'node:module';
import type { Language } from '../../languages/contract.js';
import { DEFAULT_LANGUAGE, LANGUAGES } from '../../languages/index.js';
import { LOOKALIKES } from '../../languages/shared/unsupported.js';
import { CorefError } from '../base/errors.js';
import { lowerCase } from './forms.js';

const SAMPLE_ITEMS = 400;
const SAMPLE_CHARACTERS = 3000;
/** A word, with the apostrophe of an elision such as "l'" or "dell'". */
const WORD = /\p{L}[\p{L}\p{M}·]*(?:['’](?=\p{L}{2}|\s|$))?/gu;
const NOT_LATIN = /[^\P{L}\p{Script=Latin}]/gu;
/** In running text, about 40% of the words are a language's common ones. */
const LEAST_COMMON_SHARE = 0.15;
/** Fewer distinct lower-case words than this cannot show that a Latin text is in another language. */
const LEAST_EVIDENCE = 6;
const SPELLING_WEIGHT = 0.6;

type Profile = Pick<Language, 'name' | 'commonWords' | 'spelling'>;

/** Each word's vote is shared between the languages that have it. */
function votesFor(profiles: Profile[], words: string[]): number[] {
  const votes = profiles.map(() => 0);
  for (const word of new Set(words)) {
    let fits = profiles.map(({ commonWords }) => commonWords.has(word));
    const weight = fits.includes(true) ? 1 : SPELLING_WEIGHT;
    if (weight < 1) fits = profiles.map(({ spelling }) => spelling?.test(word) === true);
    const share = weight / fits.filter(Boolean).length;
    fits.forEach((fit, index) => (votes[index] += fit ? share : 0));
  }
  return votes;
}

function byTrigrams(text: string, languages: readonly Language[]): Language | undefined {
  const { franc } = createRequire(import.meta.url)('franc-min') as typeof import('franc-min');
  const code = franc(text);
  return languages.find(({ aliases }) => aliases.includes(code));
}

function unsupported(languages: readonly Language[], seems: string): CorefError {
  const names = languages.map(({ name }) => name).join(', ');
  return new CorefError(
    'UNSUPPORTED_LANGUAGE',
    `the text seems to be in ${seems}, and only these are supported: ${names}; if it is in one of them, name the language`,
  );
}

/**
 * Recognises a language from the start of a text, given as tokens or as longer pieces. A text that
 * gives no evidence, such as an empty one or a list of names, gets the most likely language.
 */
export function detectLanguage(
  pieces: readonly string[],
  languages: readonly Language[] = LANGUAGES,
): Language {
  const text = pieces
    .slice(0, SAMPLE_ITEMS)
    .map((piece) => piece.slice(0, SAMPLE_CHARACTERS))
    .join(' ')
    .slice(0, SAMPLE_CHARACTERS);
  const forms = text.match(WORD) ?? [];
  const words = forms.map(lowerCase);

  // The first of the languages with most votes wins, so a lookalike never wins a tie.
  const byDefault = languages.toSorted(
    (a, b) => Number(b === DEFAULT_LANGUAGE) - Number(a === DEFAULT_LANGUAGE),
  );
  const profiles = [
    ...byDefault,
    ...LOOKALIKES.filter(({ name }) => !languages.some((known) => known.name === name)),
  ];
  const votes = votesFor(profiles, words);
  const most = Math.max(...votes);
  const winner = profiles[votes.indexOf(most)];
  const language = languages.find((known) => known === winner);
  const shareOf = ({ commonWords }: Profile): number =>
    words.filter((word) => commonWords.has(word)).length / words.length;
  const share = shareOf(winner);
  const isClear =
    share > LEAST_COMMON_SHARE ||
    (share > LEAST_COMMON_SHARE / 2 && most > LEAST_COMMON_SHARE * words.length);
  if (isClear && language) return language;

  if ((text.match(NOT_LATIN) ?? []).length > words.join('').length / 2)
    throw unsupported(languages, 'another script');
  if (isClear) throw unsupported(languages, winner.name);
  const evidence = new Set(words.filter((word, index) => word === forms[index])).size;
  if (evidence < LEAST_EVIDENCE) return language ?? byDefault[0];
  // Headlines and lists have few common words. Trigrams alone would mistake languages that they lack.
  const guess = byTrigrams(text, languages);
  if (guess && shareOf(guess) > 0) return guess;
  throw unsupported(languages, 'another language');
}
