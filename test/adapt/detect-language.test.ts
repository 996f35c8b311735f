import { expect, it } from 'vitest';
import { detectLanguage } from '../../src/adapt/detect-language.js';

it.each([
  ['en', 'Mary lost her cat.'],
  ['de', 'Anna sucht ihre Katze.'],
  ['nl', 'Jan zoekt zijn kat.'],
  ['es', 'María tiene un gato.'],
  ['ca', 'La Maria té un gat.'],
  ['it', 'Luca cerca il suo gatto.'],
  ['ca', 'L’avi s’ha adormit.'],
  ['de', 'DER ZUG IST NICHT DA'],
  ['en', 'The word 猫 is the name of a cat.'],
  ['en', ''],
  ['en', '12 + 30'],
  ['en', 'Anna '.repeat(50_000)],
])('recognises %s (case %#)', (code, text) => {
  expect(detectLanguage(text.split(' ')).code).toBe(code);
  expect(detectLanguage([text]).code).toBe(code);
});

it.each([
  ['French', 'Marie a perdu son chat. Elle le cherche.'],
  ['Portuguese', 'O João comprou um carro e ele está feliz.'],
  ['another script', 'Мария потеряла кошку.'],
  ['another script', '玛丽丢了她的猫。'],
  ['another language', 'Matti osti uuden auton ja hän on siihen erittäin tyytyväinen.'],
  ['another language', 'Ali yeni bir araba aldı ve onu çok seviyor.'],
])('refuses %s: %s', (name, text) => {
  expect(() => detectLanguage(text.split(' '))).toThrow(
    expect.objectContaining({
      code: 'UNSUPPORTED_LANGUAGE',
      message: expect.stringContaining(name),
    }),
  );
});
