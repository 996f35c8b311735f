import { expect, it } from 'vitest';
import { findLanguage } from '../../languages/index.js';
import { toNaturalText } from '../../src/adapt/natural-text.js';
import { tokensOf } from '../../src/document/document.js';
import { resolved } from '../render/support.js';

function natural(code, sentences, chains) {
  const document = toNaturalText(resolved(code, sentences, chains)[0], findLanguage(code));
  const forms = tokensOf(document).map(({ form }) => form);
  const entities = document.entities.map(({ mentions }) =>
    mentions.map(({ first, last }) => forms.slice(first, last + 1).join(' ')),
  );
  return { tokens: tokensOf(document), text: forms.join(' '), entities };
}

it('splits multiword tokens and moves dropped subjects to the finite verb', () => {
  const { tokens, text, entities } = natural(
    'ca',
    [
      "Vall_d'_Aran/n/0/sentence",
      '_/p/4/suj no/r/4/mod va/v/4/v/mood=indicative parlar/v/0/sentence/mood=infinitive del/s/4/creg pont/n/5/sn ni/c/4/conj la_seva/d/9/spec gent/n/4/cd',
    ],
    ['0 1 8', '8-9', '1-4'],
  );
  expect(text).toBe("Vall d' Aran no va parlar del pont ni la seva gent");
  expect(entities).toEqual([["Vall d' Aran", 'va', 'seva'], ['la seva gent'], ['no va parlar']]);
  expect(tokens[0]).toEqual({ form: 'Vall' });
});

it('drops mentions that collide or have no finite verb', () => {
  const { entities } = natural(
    'es',
    ['_/p/3/suj _/p/3/suj come/v/0/sentence/mood=indicative _/p/5/suj ir/v/3/cd/mood=infinitive'],
    ['0', '1', '3'],
  );
  expect(entities).toEqual([['come']]);
});

it('joins the words of a contraction', () => {
  const [document] = resolved('es', ['de/ADP el/DET río/NOUN'], ['1-2']);
  document.sentences[0].tokens[0].multiword = { form: 'del', words: 2 };
  const { sentences, entities } = toNaturalText(document, findLanguage('es'));
  expect(sentences[0].tokens).toEqual([{ form: 'del' }, { form: 'río' }]);
  expect(entities[0].mentions).toEqual([{ first: 0, last: 1 }]);
});

it.each([
  ['es', 'Ana/n come/v'],
  ['en', 'user_name/NN'],
])('leaves natural %s alone', (code, sentence) => {
  const [document] = resolved(code, [sentence], ['0']);
  expect(toNaturalText(document, findLanguage(code))).toBe(document);
});
