import { hashString, mix } from '../base/hash.js';

export const FEATURES_PER_WORD = 8;

/** A longer word is known by its two ends alone. */
const LONGEST_WORD = 60;

/** One spelling for the many ways to type a quote, a dash or an accent. */
export function plainForm(form: string): string {
  if (form.length > LONGEST_WORD)
    form = form.slice(0, LONGEST_WORD / 2) + form.slice(-LONGEST_WORD / 2);
  if (/^\w*$/.test(form)) return form;
  return form
    .normalize('NFC')
    .replace(/[“”„‟«»]|``|''/g, '"')
    .replace(/[‘’‚‹›`´ʼ]/g, "'")
    .replace(/[–—―]|--+/g, '–')
    .replace(/[‐‑]/g, '-')
    .replace(/…/g, '...')
    .replace(/(?<=.)\p{Cf}/gu, '');
}

/** `McDonald's` gives `XxXxx'x`. */
export function shapeOf(form: string): string {
  return form
    .replace(/[\p{Ll}\p{Lo}\p{Lm}]/gu, 'x')
    .replace(/[\p{Lu}\p{Lt}]/gu, 'X')
    .replace(/\p{N}/gu, '9')
    .replace(/\p{So}/gu, '*')
    .replace(/(.)\1\1+/gu, '$1$1');
}

/** Hashes of a plain form's whole spelling, which comes first, and of its shape and its ends. */
export function wordFeatures(plain: string): Int32Array {
  const lower = plain.toLowerCase().replace(/\d/g, '9');
  const ends = [1, 2, 3, 4].map((length) => lower.slice(-length));
  const features = [lower, shapeOf(plain), lower.slice(0, 2), lower.slice(0, 4), ...ends];
  return Int32Array.from(features, (feature, i) => mix(i + 1, hashString(feature)));
}
