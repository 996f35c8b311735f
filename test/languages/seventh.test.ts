// Follows docs/languages.md.
import { expect, it } from 'vitest';
import { LANGUAGES } from '../../languages/index.js';
import { defineLanguage } from '../../languages/shared/define.js';
import { words } from '../../languages/shared/tables.js';
import { detectLanguage } from '../../src/adapt/detect-language.js';
import { toResult } from '../../src/render/result.js';
import { ModelResolver } from '../../src/resolve/resolver.js';
import { trainModel } from '../../src/train/train.js';
import { resolved } from '../render/support.js';

const esperanto = defineLanguage({
  code: 'eo',
  name: 'Esperanto',
  commonWords: words('la kaj de en estas al li ŝi ĝi ili ne ke'),
  pronouns: [
    ['lia', ['possessive', 'third', 'masculine', 'singular'], 'attributive'],
    ['ŝia', ['possessive', 'third', 'feminine', 'singular'], 'attributive'],
    ['li lin', ['personal', 'third', 'masculine', 'singular']],
    ['ŝi ŝin', ['personal', 'third', 'feminine', 'singular']],
  ],
  determiners: [['la', ['definite']]],
  masculineNouns: words('viro patro frato knabo reĝo'),
  feminineNouns: words('virino patrino fratino knabino reĝino'),
});

/** "The man comes. The woman comes. She sings. He sings", in one of four orders. */
function story(man: string, order: number) {
  const nouns = order % 2 ? [man, man.replace(/o$/, 'ino')] : [man.replace(/o$/, 'ino'), man];
  const pronouns = order < 2 ? ['Ŝi', 'Li'] : ['Li', 'Ŝi'];
  const sentences = [
    ...nouns.map((noun) => `La/DET/2/det ${noun}/NOUN/3/nsubj/Number=Sing venas/VERB/0/root`),
    ...pronouns.map((pronoun) => `${pronoun}/PRON/2/nsubj kantas/VERB/0/root`),
  ];
  const firstMatches = (nouns[0] === man) === (pronouns[0] === 'Li');
  return resolved('en', sentences, firstMatches ? ['0-1 6', '3-4 8'] : ['0-1 8', '3-4 6'])[0];
}

const stories = (...men: string[]) =>
  men.flatMap((man) => [0, 1, 2, 3].map((order) => story(man, order)));

it('trains and resolves a language that only this test defines', { timeout: 120_000 }, async () => {
  const model = await trainModel({
    language: esperanto,
    setting: 'closed-regular',
    train: stories('viro', 'patro', 'frato'),
    devel: stories('knabo'),
  });
  const resolver = await ModelResolver.open(model, esperanto);
  for (const document of stories('reĝo')) {
    const { entities, adapted } = await resolver.resolve({ ...document, entities: [] });
    const result = toResult({ ...document, entities }, adapted);
    const chains = result.entities.map(({ mentions }) =>
      mentions.map(({ text }) => text).join(' = '),
    );
    expect(chains.sort()).toEqual(['La reĝino = Ŝi', 'La reĝo = Li']);
    expect(detectLanguage([result.text], [...LANGUAGES, esperanto])).toBe(esperanto);
  }
  await resolver.dispose();
});
