import type { Gender, GrammaticalCase, Pronoun } from '../../languages/categories.js';
import type { Cue, Language } from '../../languages/contract.js';
import { memoise, once } from './memo.js';
import { morphologyOf, pronounOf, type Morphology } from './traits.js';

export interface PronounReading {
  pronoun: Pronoun;
  grammaticalCase: GrammaticalCase;
  attributive: boolean;
  cues: readonly Cue[];
}

/** What a language's tables say of a word form, out of context. */
export interface FormEntry {
  lower: string;
  capitalised: boolean;
  punctuation: boolean;
  readings: readonly PronounReading[] | undefined;
  alwaysPronoun: boolean;
  determiner: Morphology | undefined;
  personGender: Gender | undefined;
  title: boolean;
}

export interface Enclitic {
  pronoun: Pronoun;
  /** The number of characters that it takes at the end of the word. */
  length: number;
}

export interface Forms {
  entry: (form: string) => FormEntry;
  enclitic: (lower: string) => Enclitic | null;
}

const NOT_PLAIN = /[^ -~]/;
const PUNCTUATION = /^[\p{P}`]+$/u;
const LONGEST_VERB = 40;

export function lowerCase(text: string): string {
  const lower = text.toLowerCase();
  return NOT_PLAIN.test(lower) ? lower.normalize('NFC').replace(/[’ʼ‘´]/g, "'") : lower;
}

function readingsByForm(language: Language): Map<string, PronounReading[]> {
  const readings = new Map<string, PronounReading[]>();
  for (const [forms, traits, ...cues] of language.pronouns) {
    const reading = {
      pronoun: pronounOf(traits),
      grammaticalCase: morphologyOf(traits).grammaticalCase,
      attributive: cues.includes('attributive'),
      cues: cues.filter((cue) => cue !== 'attributive'),
    };
    for (const form of forms.split(' '))
      readings.set(form, [...(readings.get(form) ?? []), reading]);
  }
  return readings;
}

export const formsOf = once((language: Language): Forms => {
  const readings = readingsByForm(language);
  const determiners = new Map<string, Morphology>();
  for (const [forms, traits] of language.determiners) {
    const morphology = morphologyOf(traits);
    for (const form of forms.split(' ')) determiners.set(form, morphology);
  }
  const personGender = (noun: string): Gender | undefined => {
    if (language.masculineNouns.has(noun)) return 'masculine';
    return language.feminineNouns.has(noun) ? 'feminine' : undefined;
  };

  const entry = (form: string): FormEntry => {
    const lower = lowerCase(form);
    // In a multiword token the noun comes first ("Rey_Juan") and the function word last ("la_seva").
    const joint = lower.indexOf('_');
    const first = joint > 0 ? lower.slice(0, joint) : lower;
    const last = joint > 0 ? lower.slice(lower.lastIndexOf('_') + 1) : lower;
    const noun = first.endsWith('.') ? first.slice(0, -1) : first;
    return {
      lower,
      capitalised: form.charCodeAt(0) !== lower.charCodeAt(0),
      punctuation: PUNCTUATION.test(form),
      readings: readings.get(last),
      alwaysPronoun:
        joint < 0 && readings.get(lower)?.some(({ cues }) => cues.includes('anyTag')) === true,
      determiner: determiners.get(last),
      personGender: personGender(noun),
      title: joint < 0 && language.titles.has(noun),
    };
  };

  const enclitic = (lower: string): Enclitic | null => {
    const form = lower.length <= LONGEST_VERB ? language.enclitic?.exec(lower)?.[1] : undefined;
    if (form === undefined) return null;
    const reading = readings
      .get(form)
      ?.find(({ attributive, cues }) => !attributive && cues.length === 0);
    return reading ? { pronoun: reading.pronoun, length: form.length } : null;
  };

  return { entry: memoise(entry), enclitic: memoise(enclitic) };
});
