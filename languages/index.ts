import { CorefError } from '../src/base/errors.js';
import { catalan } from './ca/index.js';
import type { Language } from './contract.js';
import { german } from './de/index.js';
import { english } from './en/index.js';
import { spanish } from './es/index.js';
import { italian } from './it/index.js';
import { dutch } from './nl/index.js';

export const LANGUAGES: readonly Language[] = [catalan, german, english, spanish, italian, dutch];

/** Assumed for a text that gives no sign of its language. */
export const DEFAULT_LANGUAGE = english;

const plain = (name: string): string =>
  name.trim().toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');

/** Finds a language by its code, a locale such as `de-AT`, or its English or native name. */
export function findLanguage(codeOrName: string): Language {
  const wanted = plain(codeOrName).split(/[-_]/)[0];
  const found = LANGUAGES.find(({ code, name, aliases }) =>
    [code, name, ...aliases].some((known) => plain(known) === wanted),
  );
  if (found) return found;
  const known = LANGUAGES.map(({ code, name }) => `${code} (${name})`).join(', ');
  throw new CorefError(
    'UNSUPPORTED_LANGUAGE',
    `unsupported language "${codeOrName}"; choose from ${known}`,
  );
}
