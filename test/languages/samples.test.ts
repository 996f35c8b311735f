import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../languages/index.js';
import { adapt } from '../../src/adapt/adapt.js';
import { detectLanguage } from '../../src/adapt/detect-language.js';
import { BUNDLED_SAMPLES } from '../../src/base/paths.js';
import { viewOf } from '../../src/document/setting.js';
import { readAll } from '../../src/formats/read.js';

describe.each(LANGUAGES)('the $name samples', (language) => {
  it.each(['train', 'devel', 'test'])('have known tags and coreference in %s', async (split) => {
    const warnings = [];
    const onWarning = (warning) => warnings.push(warning);
    const documents = await readAll(join(BUNDLED_SAMPLES, `${language.code}.${split}.txt`), {
      onWarning,
    });
    expect(documents.length).toBeGreaterThan(1);
    for (const document of documents) {
      const { words } = adapt(viewOf(document, 'closed-regular'), language, onWarning);
      expect(detectLanguage(words.map(({ form }) => form))).toBe(language);
      const starts = document.entities.flatMap(({ mentions }) =>
        mentions.map(({ first }) => first),
      );
      const pronouns = [...words.keys()].filter((at) => words[at].pronoun);
      expect(pronouns.length).toBeGreaterThan(0);
      expect(starts).toEqual(expect.arrayContaining(pronouns));
    }
    expect(warnings).toEqual([]);
  });

  it('have a story in that language', () => {
    const story = readFileSync(join(BUNDLED_SAMPLES, `${language.code}.story.txt`), 'utf8');
    expect(detectLanguage([story])).toBe(language);
  });
});
