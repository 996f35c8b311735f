import { describe, expect, it } from 'vitest';
import { findLanguage } from '../../languages/index.js';
import { describePronoun, treeOf, wordOf } from '../adapt/support.js';

export function describeLanguage(code: string, { trees, pronouns, words, sameStems }) {
  const language = findLanguage(code);
  describe(language.name, () => {
    it.each<string[]>(trees)('reads %s', (_, sentence, tree) => {
      expect(treeOf(code, sentence)).toBe(tree);
    });
    it.each<string[]>(pronouns)('reads "%s" as %s', (form, reading, sentence) => {
      expect(describePronoun(wordOf(code, sentence, form).pronoun)).toBe(reading);
    });
    it.each<[string, string, object]>(words)('describes "%s" in %s', (form, sentence, expected) => {
      expect(wordOf(code, sentence, form)).toMatchObject(expected);
    });
    it.each<string[]>(sameStems)('gives "%s" the stem of "%s"', (a, b) => {
      expect(language.stem(a)).toBe(language.stem(b));
      expect(language.stem(a)).not.toBe(language.stem('tomate'));
    });
  });
}
