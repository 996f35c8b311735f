// What each bundled annotator is trained and measured on. `dir` holds treebanks/, upstream/ and benchmark/.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Treebank } from '../../src/annotate/training/train.js';
import { parseTreebank, type TreebankSentence } from '../../src/annotate/training/treebank.js';
import { joinRuns, OUTSIDE, type Run, type Word } from '../../src/annotate/word.js';
import { hashString, mix } from '../../src/base/hash.js';
import type { Document, Token } from '../../src/document/document.js';
import { readAll } from '../../src/formats/read.js';

export interface Recipe {
  epochs: number;
  /**
   * Set where the annotator sees the benchmark's training documents, having little else: the epochs
   * of the two that annotate those documents for the text models, each without half of them.
   */
  foldEpochs?: number;
  training(dir: string): Treebank[] | Promise<Treebank[]>;
  tests(
    dir: string,
  ): Promise<Record<string, TreebankSentence[]>> | Record<string, TreebankSentence[]>;
}

export const benchmarkFile = (dir: string, code: string, part: string): string =>
  join(dir, 'benchmark', `${code}.${part}.txt${part === 'train' ? '.gz' : ''}`);

const benchmarkDocumentOf = ({ comments }: TreebankSentence) => comments.get('benchmark_doc');

function read(dir: string, name: string): TreebankSentence[] {
  const file = join(dir, 'treebanks', `${name}.conllu.gz`);
  return parseTreebank(gunzipSync(readFileSync(file)).toString(), { file });
}

const ud = (
  dir: string,
  licence: string,
  name: string,
  change = (s: TreebankSentence) => s,
): Treebank => ({
  source: `Universal Dependencies, ${name}`,
  licence,
  nonCommercial: false,
  sentences: read(dir, name).map(change),
});

const eachWord = (change: (word: Word) => Word) => (sentence: TreebankSentence) => ({
  ...sentence,
  words: sentence.words.map(change),
});

const BRACKETS: Record<string, string> = { '-LSB-': '[', '-RSB-': ']', '-LRB-': '(', '-RRB-': ')' };

function silver(dir: string, code: string): TreebankSentence[] {
  const unescaped = (word: Word) =>
    Object.hasOwn(BRACKETS, word.form)
      ? { ...word, form: BRACKETS[word.form], lemma: BRACKETS[word.form] }
      : word;
  return read(dir, `${code}.silver`)
    .map(eachWord(unescaped))
    .map((sentence) => ({ ...sentence, automatic: true }));
}

const labelled = (text: string, code: string) =>
  `${text}, labelled by spaCy's ${code}_core_news_md 3.8`;

/** The German treebanks split `EU-Gipfel` in three, and the benchmark does not. */
function joinCompounds(sentence: TreebankSentence): TreebankSentence {
  const { words, spaced } = sentence;
  const isLink = (i: number) =>
    words[i + 1]?.form === '-' &&
    /[\p{L}\d]$/u.test(words[i].form) &&
    (spaced
      ? words[i].glued && words[i + 1].glued && i + 2 < words.length
      : /^\p{Lu}/u.test(words[i + 2]?.form ?? ''));
  const join = (parts: Word[]): Word => {
    const last = parts[parts.length - 1];
    const front = parts
      .slice(0, -1)
      .map(({ form }) => form)
      .join('');
    const name =
      last.name?.startsWith('I-') && parts[0].name !== OUTSIDE ? parts[0].name : last.name;
    return { ...last, form: front + last.form, lemma: last.lemma && front + last.lemma, name };
  };
  const runs: Run[] = [];
  for (let first = 0; first < words.length; first++) {
    let last = first;
    while (isLink(last)) last += 2;
    if (last > first) runs.push({ first, last, join });
    first = last;
  }
  return { ...sentence, words: joinRuns(words, runs) };
}

/** Its trees and features follow other conventions than the TIGER ones that the annotator learns. */
const tagsOnly = (sentence: TreebankSentence) =>
  eachWord(({ form, tag, glued }) => ({ form, tag, glued }))(joinCompounds(sentence));

/** MarkIT's text is already split, and its punctuation has the lemma `[PUNCT]`. */
const fromMarkit = (sentence: TreebankSentence) =>
  eachWord((word) => (word.tag === 'PUNCT' ? { ...word, lemma: word.form } : word))({
    ...sentence,
    spaced: false,
  });

/** LassySmall marks its paragraphs only in its sentence ids. */
function markParagraphs(sentence: TreebankSentence): TreebankSentence {
  if (!/\.s\.1$/.test(sentence.comments.get('sent_id') ?? '')) return sentence;
  return { ...sentence, comments: new Map([...sentence.comments, ['newpar', '']]) };
}

function gum(dir: string, split: string, genres = /./): TreebankSentence[] {
  const repository = join(dir, 'upstream', 'amir-zeldes', 'gum');
  const root = join(repository, readdirSync(repository)[0]);
  const sections = readFileSync(join(root, 'splits.md'), 'utf8').split('## ');
  const ids = sections.find((section) => section.startsWith(`${split}\n`))?.match(/GUM_\w+/g) ?? [];
  return ids.flatMap((id) => {
    const file = join(root, 'dep', `${id}.conllu`);
    if (!existsSync(file) || !genres.test(id)) return [];
    const sentences = parseTreebank(readFileSync(file, 'utf8'), { file, splitContractions: true });
    for (const { comments } of sentences) comments.set('benchmark_doc', id);
    return sentences;
  });
}

function nameLabels(tokens: Token[]): string[] {
  let open: string | undefined;
  return tokens.map(({ predicted }) => {
    const cell = predicted?.namedEntity ?? '';
    const type = /^\((\w+)/.exec(cell)?.[1];
    const label = type ? `B-${type}` : open ? `I-${open}` : OUTSIDE;
    open = cell.endsWith(')') ? undefined : (type ?? open);
    return label;
  });
}

function withNames(sentences: TreebankSentence[], documents: Document[]): TreebankSentence[] {
  const keyOf = (words: { form: string }[]) => words.map(({ form }) => form).join(' ');
  const named = documents.flatMap((document) => document.sentences);
  const labels = new Map(named.map(({ tokens }) => [keyOf(tokens), nameLabels(tokens)]));
  return sentences.map((sentence) => {
    const names = labels.get(keyOf(sentence.words));
    return { ...sentence, words: sentence.words.map((word, i) => ({ ...word, name: names?.[i] })) };
  });
}

async function germanTrees(dir: string, part: string): Promise<TreebankSentence[]> {
  const documents = await readAll(benchmarkFile(dir, 'de', part));
  return documents
    .flatMap(({ sentences }) => sentences)
    .map(({ tokens }) => ({
      words: tokens.map(({ form, gold }) => ({ form, head: gold?.head })),
      comments: new Map(),
      spaced: false,
    }));
}

const ANCORA = 'CC BY 4.0 (GPL 3 at the version used)';
const SHARE_ALIKE = 'CC BY-SA 4.0';
const test = (dir: string, name: string, change = (s: TreebankSentence) => s) => ({
  [name]: read(dir, name).map(change),
});

const ancora = (code: string, text: string, epochs: number, foldEpochs?: number): Recipe => ({
  epochs,
  foldEpochs,
  training: (dir) => [
    {
      source: labelled(text, code),
      licence: `${ANCORA}; spaCy's model GPL 3`,
      nonCommercial: false,
      sentences: silver(dir, code),
    },
    ud(dir, ANCORA, `${code}_ancora-ud-dev`),
  ],
  tests: (dir) => test(dir, `${code}_ancora-ud-test`),
});

const germanTreebanks = (dir: string, change?: typeof tagsOnly) => [
  ud(dir, SHARE_ALIKE, 'de_gsd-ud-dev', change),
  ud(dir, 'CC BY-SA 3.0', 'de_pud-ud-test', change),
];

/** What is left for a language whose annotator has non-commercial sources, without them. */
export function freeTreebanks(dir: string, code: string): Treebank[] {
  if (code === 'de') return germanTreebanks(dir, joinCompounds);
  if (code !== 'it') return [];
  return [
    ...['train', 'dev', 'test'].map((part) =>
      ud(dir, 'CC BY 4.0', `it_markit-ud-${part}`, fromMarkit),
    ),
    ...['parlamint-ud-train', 'parlamint-ud-test', 'twittiro-ud-train'].map((name) =>
      ud(dir, SHARE_ALIKE, `it_${name}`),
    ),
  ];
}

export const RECIPES: Record<string, Recipe> = {
  ca: ancora('ca', 'AnCora and CESS-CAT news', 8),
  es: ancora('es', 'AnCora news', 12, 5),
  nl: {
    epochs: 13,
    training: (dir) => [
      {
        source: labelled('Alpino and Europarl text', 'nl'),
        licence: SHARE_ALIKE,
        nonCommercial: false,
        sentences: silver(dir, 'nl'),
      },
      ...['alpino-ud-dev', 'alpino-ud-test'].map((name) => ud(dir, SHARE_ALIKE, `nl_${name}`)),
      ud(dir, SHARE_ALIKE, 'nl_lassysmall-ud-dev', markParagraphs),
    ],
    tests: (dir) => test(dir, 'nl_lassysmall-ud-test', markParagraphs),
  },
  de: {
    epochs: 11,
    training: (dir) => [
      {
        source: labelled('Google universal treebank 2.0 text', 'de'),
        licence: 'part of the text is for non-commercial use only',
        nonCommercial: true,
        sentences: silver(dir, 'de').map(joinCompounds),
      },
      ...germanTreebanks(dir, tagsOnly),
    ],
    tests: async (dir) => ({
      ...test(dir, 'de_gsd-ud-test', tagsOnly),
      'benchmark de.test': await germanTrees(dir, 'test'),
    }),
  },
  it: {
    epochs: 10,
    training: (dir) => [
      {
        source: labelled('Google universal treebank 2.0 and Europarl text', 'it'),
        licence: "spaCy's model CC BY-NC-SA 3.0",
        nonCommercial: true,
        // Where the text has `far- lo` for `farlo`, the labels are nonsense.
        sentences: silver(dir, 'it').filter(
          ({ words }) => !words.some(({ form }) => /\p{L}-$/u.test(form)),
        ),
      },
      ...freeTreebanks(dir, 'it'),
    ],
    tests: (dir) => test(dir, 'it_pud-ud-test'),
  },
  en: {
    epochs: 16,
    foldEpochs: 13,
    training: async (dir) => [
      {
        source:
          "GUM's train split (Zeldes 2017), with names labelled by spaCy's en_core_web_md 3.8",
        licence: 'annotations CC BY 4.0; some texts non-commercial',
        nonCommercial: true,
        sentences: withNames(gum(dir, 'train'), await readAll(benchmarkFile(dir, 'en', 'train'))),
      },
    ],
    tests: (dir) => ({
      'GUM test': gum(dir, 'test'),
      'GUM test, written genres': gum(
        dir,
        'test',
        /_(academic|bio|essay|fiction|letter|news|textbook|voyage|whow)_/,
      ),
    }),
  },
};

/** Which half of the benchmark's training documents a document is in. */
export const foldOf = (id: string): number => mix(hashString(id), 1) & 1;

/** The recipe's training data, without the sentences of the benchmark documents that are `heldOut`. */
export async function trainingData(
  dir: string,
  code: string,
  heldOut: (id: string) => boolean = () => !RECIPES[code].foldEpochs,
): Promise<Treebank[]> {
  const kept = (sentence: TreebankSentence) => {
    const id = benchmarkDocumentOf(sentence);
    return id === undefined || !heldOut(id);
  };
  const treebanks = await RECIPES[code].training(dir);
  return treebanks.map((treebank) => ({ ...treebank, sentences: treebank.sentences.filter(kept) }));
}
