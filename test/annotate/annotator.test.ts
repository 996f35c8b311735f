import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { findLanguage } from '../../languages/index.js';
import { Annotator } from '../../src/annotate/annotator.js';
import { evaluate } from '../../src/annotate/training/evaluate.js';
import { parseTreebank } from '../../src/annotate/training/treebank.js';
import { PACKAGE_ROOT } from '../../src/base/paths.js';
import { tokensOf } from '../../src/document/document.js';
import { parseDocuments } from '../../src/formats/read.js';
import { coref, scratch } from '../support/environment.js';
import { formsOf, isTree, textDocument, toyTreebank, wordsDocument } from './support.js';

const english = findLanguage('en');
const home = scratch();
const folder = join(home, 'toy');
let annotator: Annotator;
let training: ReturnType<typeof coref>;

beforeAll(async () => {
  writeFileSync(join(home, 'toy.conllu'), toyTreebank());
  const options = ['--lang', 'en', '-o', 'toy', '--devel', 'toy.conllu', '--epochs', '15'];
  training = coref(['train-annotator', 'toy.conllu', ...options], { cwd: home });
  annotator = await Annotator.load(english, folder);
}, 120_000);

describe('coref train-annotator', () => {
  it('learns a small treebank, and says so on the card', () => {
    expect(training.stdout).toMatch(/^tokens +100.0\nsentences +100.0\ntags +100.0\n/);
    expect(annotator.card).toMatchObject({
      data: [{ source: 'toy.conllu', licence: 'not stated', tokens: 832 }, expect.anything()],
      scores: { 'toy.conllu': { lemmas: 100, las: 100 } },
    });
    expect(annotator.card.nonCommercial).toBeUndefined();
  });

  it('counts the errors of an annotator', async () => {
    const sentences = parseTreebank(toyTreebank()).slice(0, 1);
    Object.assign(sentences[0].words[0], { tag: 'X', relation: 'obj' });
    sentences[0].words[2].head = 2;
    expect(await evaluate(annotator, sentences)).toMatchObject({ tags: 80, uas: 80, las: 60 });
  });

  it.each([
    ['', [], 'bad.conllu: the file has no sentences'],
    ['Plain text.', [], 'bad.conllu:1: a CoNLL-U row has 10 columns'],
    ['1\ta\t_\t_\t_\t_\t_\t_\t_\t_\n', [], 'no words with a tag'],
    ['', ['--epochs', '0'], '--epochs must be a whole number'],
  ])('refuses %j %j', (content, options, message) => {
    writeFileSync(join(home, 'bad.conllu'), content);
    const run = coref(['train-annotator', 'bad.conllu', '--lang', 'en', '-o', 'bad', ...options], {
      cwd: home,
    });
    expect(run.stderr).toContain(message);
    expect(run.status).not.toBe(0);
  });
});

describe('an annotator', () => {
  it('takes text to trees, with offsets into the untouched text', async () => {
    const text = 'Dr. Boris  doesn’t open\r\nthe boats. Anna paints the walls.';
    const [document] = await annotator.annotate([textDocument(text)]);
    expect(formsOf(document)).toEqual([
      'Dr. Boris does n’t open the boats .',
      'Anna paints the walls .',
    ]);
    const tokens = tokensOf(document);
    for (const { form, start, end } of tokens) expect(text.slice(start, end)).toBe(form);
    expect(tokens.slice(0, 2).map(({ predicted }) => predicted?.namedEntity)).toEqual([
      '(PER',
      'PER)',
    ]);
    expect(tokens[6].predicted).toEqual({
      lemma: 'boat',
      tag: 'NOUN',
      features: 'Number=Plur',
      head: 5,
      relation: 'obj',
    });
  });

  it('changes nothing but `predicted` in a document with sentences', async () => {
    const given = { ...wordsDocument('Anna paints the doors .'), text: 'Other text', extra: 1 };
    given.entities.push({ id: '1', mentions: [{ first: 0, last: 0 }] });
    given.sentences[0].speaker = 'Ben';
    given.sentences[0].tokens[0].gold = { tag: 'NNP' };
    const before = structuredClone(given);
    const [result] = await annotator.annotate([given]);
    expect(given).toEqual(before);
    expect(tokensOf(result).map(({ predicted }) => predicted?.head)).toEqual([2, 0, 4, 2, 2]);
    for (const token of tokensOf(result)) delete token.predicted;
    expect(result).toEqual(before);
  });

  it('makes an empty token the subject, and a phrase one word', async () => {
    const [document] = await annotator.annotate([
      wordsDocument("Dr._Anna _ does n't open the_doors .", '_'),
    ]);
    expect(tokensOf(document).map(({ predicted }) => predicted)).toMatchObject([
      { tag: 'PROPN', lemma: 'Dr._Anna', head: 5, namedEntity: '(PER)' },
      { tag: 'PRON', head: 5, relation: 'nsubj', features: 'Number=Sing|Person=3|PronType=Prs' },
      { head: 5 },
      { head: 5 },
      { head: 0 },
      { tag: 'NOUN', lemma: 'the_door', head: 5 },
      { head: 5 },
      { head: 0 },
    ]);
  });

  it('gives one tree to a sentence of any length', async () => {
    const [document] = await annotator.annotate([
      wordsDocument('Anna opens the doors , '.repeat(80).trim()),
    ]);
    expect(document.sentences).toHaveLength(1);
    expect(isTree(tokensOf(document).map(({ predicted }) => predicted?.head))).toBe(true);
  });

  it('gives no sentences for a text with no words', async () => {
    const documents = await annotator.annotate(['', ' \r\n\u200b'].map(textDocument));
    expect(documents.map(formsOf)).toEqual([[], []]);
  });

  it('answers alike alone, in a batch and in concurrent calls', async () => {
    const texts = Array.from(
      { length: 30 },
      (_, i) => `${'odd words of no kind '.repeat(i % 7)}zq${i} the`,
    );
    const documents = texts.map(textDocument);
    const alone = await Promise.all(documents.map((document) => annotator.annotate([document])));
    expect(await annotator.annotate(documents)).toEqual(alone.flat());
  });

  it('finishes its work before it is disposed of, and then refuses more', async () => {
    const other = await Annotator.load(english, folder);
    const work = other.annotate([textDocument('Anna opens the doors. Boris!')]);
    await Promise.all([other.dispose(), other.dispose()]);
    expect(tokensOf((await work)[0])).toHaveLength(7);
    await expect(other.annotate([])).rejects.toThrow('disposed of');
  });
});

describe('loading', () => {
  it('reads format version 1', async () => {
    const stored = await Annotator.load(english, join(PACKAGE_ROOT, 'test/fixtures/annotator-v1'));
    const [document] = await stored.annotate([textDocument("Dr. Anna doesn't open the walls.")]);
    expect(
      tokensOf(document)
        .map(({ predicted }) => `${predicted?.lemma}/${predicted?.head}`)
        .join(' '),
    ).toBe('Dr./2 Anna/5 do/5 not/5 open/0 the/7 wall/5 ./5');
  });

  const editCard = (change: object) => (copy: string) => {
    const file = join(copy, 'card.json');
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), ...change }));
  };
  it.each<[string, (copy: string) => void]>([
    ['network.onnx: truncated', (copy) => truncateSync(join(copy, 'network.onnx'), 1000)],
    ['card is truncated', (copy) => truncateSync(join(copy, 'card.json'), 50)],
    [
      'does not match the card',
      (copy) => writeFileSync(join(copy, 'lemmas.bin'), 'x', { flag: 'r+' }),
    ],
    [
      'splitter.bin: this part of the annotator is missing',
      (copy) => rmSync(join(copy, 'splitter.bin')),
    ],
    ['no annotator here', (copy) => rmSync(join(copy, 'card.json'))],
    ['format version 2, and this coref reads 1; upgrade coref', editCard({ formatVersion: 2 })],
    ['not the card of an annotator', editCard({ kind: 'other' })],
    ['is for "de", not "en"', editCard({ language: 'de' })],
    ['"usesLexicon" is missing or wrong', editCard({ usesLexicon: 1 })],
  ])('reports: %s', async (message, damage) => {
    const copy = scratch();
    cpSync(folder, copy, { recursive: true });
    damage(copy);
    await expect(Annotator.load(english, copy)).rejects.toMatchObject({
      code: 'BAD_MODEL',
      message: expect.stringContaining(message),
    });
  });
});

describe('coref annotate', () => {
  it('writes CoNLL-U for text', () => {
    const { stdout } = coref(['annotate', '--annotator', folder], {
      input: 'Anna opens the doors.',
    });
    expect(stdout).toContain('# text = Anna opens the doors.\n');
    expect(stdout).toMatch(/\n4\tdoors\tdoor\tNOUN\t_\tNumber=Plur\t2\tobj\t_\tSpaceAfter=No\n/);
  });

  it('fills the predicted columns of a column file, and keeps the rest', () => {
    const rows = ['Anna', 'opens', 'the', 'doors', '.'].map((form, i) =>
      [i + 1, form, 'gold', ...Array(13).fill('_'), i === 0 ? '(7)' : '_'].join('\t'),
    );
    const input = `#begin document a\n${rows.join('\n')}\n\n#end document a\n`;
    const { stdout } = coref(['annotate', '--annotator', folder], { input });
    const [document] = parseDocuments(stdout);
    expect(tokensOf(document)[1]).toMatchObject({
      gold: { lemma: 'gold' },
      predicted: { lemma: 'open', head: 0 },
    });
    expect(document.entities).toMatchObject([{ id: '7', mentions: [{ first: 0, last: 0 }] }]);
  });
});
