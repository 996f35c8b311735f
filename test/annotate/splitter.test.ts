import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findLanguage } from '../../languages/index.js';
import { LONGEST_SENTENCE } from '../../src/annotate/batch.js';
import { Splitter } from '../../src/annotate/splitter.js';

// This judge always splits, so what stays whole here does so by rule.
const splitter = new Splitter(findLanguage('en'), ["n't"], () => true);
const split = (text: string) =>
  splitter
    .sentences(text)
    .map((tokens) => tokens.map(({ start, end }) => text.slice(start, end)).join(' '));

describe('the rules of splitting', () => {
  it.each([
    ['See https://example.org/a_b?c=1, please', 'See https://example.org/a_b?c=1 , please'],
    ['(ann.lee@example.org)', '( ann.lee@example.org )'],
    ['@ann likes #cats :-)', '@ann likes #cats :-)'],
    ['hi👩‍👩‍👧🇳🇱👍🏽', 'hi 👩‍👩‍👧 🇳🇱 👍🏽'],
    ['cafe\u0301 co\u00adoperate', 'cafe\u0301 co\u00adoperate'],
    ['\ufeffone\u00a0two\u200b\tthree', 'one two three'],
    ['Mr. Lee--a vet', 'Mr. Lee -- a vet'],
  ])('tokenises %j', (text, tokens) => expect(split(text)).toEqual([tokens]));

  it('keeps closing quotes and citations with their sentence', () => {
    expect(split('“Go!” He went. [3] (Far.) "Yes. " No')).toEqual([
      '“ Go ! ”',
      'He went . [ 3 ]',
      '( Far . )',
      '" Yes . "',
      'No',
    ]);
  });

  it.each(['\n', '\r\n', '\r'])('reads the layout of lines that end in %j', (end) => {
    const lines = [
      'Storm closes harbour',
      'The harbour was closed on Friday, after a long night in which Captain',
      'Reyes and her crew towed three boats to the quay at the far end of the',
      'town',
      ' ',
      'they need',
      '* rope',
      '* fuel',
    ];
    expect(split(lines.join(end)).map((sentence) => sentence.split(' ').length)).toEqual([
      3, 31, 2, 2, 2,
    ]);
  });

  it('cuts a text with no punctuation into sentences that the network can read', () => {
    const lengths = splitter.sentences('word '.repeat(5000)).map(({ length }) => length);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(LONGEST_SENTENCE);
    expect(lengths.reduce((a, b) => a + b)).toBe(5000);
  });

  it('cuts an overlong sentence after a pause', () => {
    expect(split(`${'a '.repeat(100)}; ${'b '.repeat(100)}`)[1]).toBe('b '.repeat(100).trim());
  });

  it('puts every visible character in exactly one token, in order', () => {
    const unit = fc.oneof(
      fc.constantFrom(...' \n.!"\'-@[]1aA', "n't", 'www.', '\r\n'),
      fc.string({ unit: 'binary', maxLength: 1 }),
    );
    const visible = (text: string) => text.replace(/[\s\p{Cc}\p{Cf}]/gu, '');
    const covers = (text: string) => {
      expect(visible(split(text).join(''))).toBe(visible(text));
      expect(split(text)).not.toContain('');
    };
    fc.assert(fc.property(fc.string({ unit, maxLength: 60, size: 'max' }), covers), {
      seed: 1,
      numRuns: 500,
    });
  });
});
