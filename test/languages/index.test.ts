import { expect, it } from 'vitest';
import { findLanguage } from '../../languages/index.js';

it.each([
  ['DE', 'de'],
  ['german', 'de'],
  ['Deutsch', 'de'],
  ['de-AT', 'de'],
  [' Español ', 'es'],
  ['catala', 'ca'],
  ['nld', 'nl'],
])('finds "%s"', (name, code) => {
  expect(findLanguage(name).code).toBe(code);
});

it.each(['fr', '', 'constructor'])('refuses "%s" and lists the choices', (name) => {
  expect(() => findLanguage(name)).toThrow(
    expect.objectContaining({
      code: 'UNSUPPORTED_LANGUAGE',
      message: expect.stringContaining('nl (Dutch)'),
    }),
  );
});
