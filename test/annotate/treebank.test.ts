import { describe, expect, it } from 'vitest';
import { lemmatiser } from '../../src/annotate/lemmas.js';
import { nameBrackets } from '../../src/annotate/names.js';
import { runningText, withSpacing } from '../../src/annotate/training/running-text.js';
import { trainLemmas } from '../../src/annotate/training/train-lemmas.js';
import { parseTreebank } from '../../src/annotate/training/treebank.js';
import { toyTreebank } from './support.js';

const conllu = (...rows: string[]) => rows.map((row) => row.replaceAll(' ', '\t')).join('\n');

describe('reading treebanks', () => {
  it('makes one word of a contraction, and renumbers the heads', () => {
    const [{ words }] = parseTreebank(
      conllu(
        '1-2 Sácalo _ _ _ _ _ _ _ _',
        '1 Saca sacar VERB _ Person=2 0 root _ _',
        '2 lo él PRON _ Case=Acc|Person=3 1 obj _ _',
        '2.1 _ _ PRON _ _ _ _ 1:nsubj _',
        '3-4 del _ _ _ _ _ _ _ _',
        '3 de de ADP _ _ 5 case _ _',
        '4 el el DET _ Definite=Def 5 det _ _',
        '5 agua agua NOUN _ _ 1 obl _ _',
      ),
    );
    expect(words).toMatchObject([
      { form: 'Sácalo', lemma: 'sacar_él', tag: 'VERB', features: 'Case=Acc|Person=2', head: 0 },
      { form: 'del', tag: 'ADP', features: 'Definite=Def', head: 3, relation: 'case' },
      { form: 'agua', head: 1, name: undefined },
    ]);
  });

  it('keeps a clitic after a hyphen as a word', () => {
    const rows = [
      '1-2 fer-ho _ _ _ _ _ _ _ _',
      '1 fer fer VERB _ _ 0 root _ _',
      '2 ho ho PRON _ _ 1 obj _ _',
    ];
    expect(parseTreebank(conllu(...rows))[0].words).toMatchObject([
      { form: 'fer', glued: true },
      { form: '-ho' },
    ]);
  });

  it.each([
    ['1 a a X _ _ 0 root', 'f:1: a CoNLL-U row has 10 columns, not 8'],
    ['1 a a X _ _ x root _ _', 'f:1: the head "x" is not a number'],
    ['2 a a X _ _ 0 root _ _', 'f:1: expected word 1, not "2"'],
    ['1 a a X _ _ 4 root _ _', 'a head that is not another of its words'],
  ])('refuses %j', (row, message) => {
    expect(() => parseTreebank(conllu(row), { file: 'f' })).toThrow(message);
  });

  it('guesses the spacing of sentences that have none from those that do', () => {
    const sentences = parseTreebank(toyTreebank());
    const bare = {
      ...sentences[1],
      spaced: false,
      words: sentences[1].words.map(({ form }) => ({ form })),
    };
    const [guessed] = withSpacing([bare, ...sentences]);
    expect(runningText([guessed], () => false).text).toBe("Dr. Anna doesn't paint the doors.");
  });
});

describe('lemmas', () => {
  const participle = (form: string, lemma?: string) => ({
    form,
    lemma,
    tag: 'VERB',
    features: 'VerbForm=Part',
  });
  const pairs = ['gemacht machen', 'aufgesagt aufsagen', 'gelacht lachen', 'gewesen sein'];
  const lemmaOf = lemmatiser(
    trainLemmas(pairs.map((pair) => participle(pair.split(' ')[0], pair.split(' ')[1]))),
  );

  it('extends a rule to new words', () =>
    expect(lemmaOf(participle('eingekauft'))).toBe('einkaufen'));
  it('remembers exceptions', () => expect(lemmaOf(participle('gewesen'))).toBe('sein'));
  it('leaves a word that no rule fits', () => expect(lemmaOf(participle('xyz'))).toBe('xyz'));
});

it('writes names in open-close notation, whatever the labels', () => {
  const words = ['B-PER', 'B-LOC', 'I-LOC', 'I-LOC', 'O', 'I-ORG'].map((name) => ({
    form: 'x',
    name,
  }));
  expect(nameBrackets(words)).toEqual(['(PER)', '(LOC', undefined, 'LOC)', undefined, '(ORG)']);
});
