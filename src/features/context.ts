import type { Language } from '../../languages/contract.js';
import type { AdaptedDocument, Word } from '../adapt/adapted.js';
import { hashString, mix } from '../base/hash.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import type { NounSense } from '../lexicon/sense.js';
import { subtreesOf, type Subtrees } from '../mentions/subtrees.js';
import { classIndex, entityTypeIndex, roleIndex } from './category-numbers.js';
import { bucketer } from './feature.js';
import { speechOf, type Speech } from './speech.js';

/** A document with what its features share, worked out once. Arrays have one cell a word. */
export interface Context {
  document: AdaptedDocument;
  words: Word[];
  subtrees: Subtrees;
  speech: Speech;
  /** A hash of the name of the corpus whose idea of a mention the model is to follow. */
  convention: number;
  /** How conversational the whole document is, by its first and second persons and its questions. */
  register: number;
  /** For each sentence, how many questions came before it. */
  questions: Int32Array;
  lower: Int32Array;
  lemma: Int32Array;
  stem: Int32Array;
  /** Positions in the lists of roles and of word classes. */
  role: Int32Array;
  wordClass: Int32Array;
  /** How often a content word's stem stands before it and after it. */
  earlier: Int32Array;
  later: Int32Array;
  /** For each stem that is part of a name somewhere, a bit for each type of name. */
  namedStems: Map<number, number>;
  lexicon?: Lexicon;
  vectorRows: Int32Array;
  /** A network learns one language's vectors under that language's convention, and elsewhere gets zeros. */
  hidesVectors?: boolean;
  senses: (NounSense | undefined)[];
}

const MOST_CACHED_STEMS = 100_000;
const stemCaches = new WeakMap<Language, Map<string, number>>();

export function stemHash(language: Language, word: string): number {
  let cache = stemCaches.get(language);
  if (!cache || cache.size > MOST_CACHED_STEMS)
    stemCaches.set(language, (cache = new Map<string, number>()));
  let hash = cache.get(word);
  if (hash === undefined) cache.set(word, (hash = hashString(language.stem(word))));
  return hash;
}

export function isContentWord({ wordClass }: Word): boolean {
  return (
    wordClass === 'noun' ||
    wordClass === 'name' ||
    wordClass === 'adjective' ||
    wordClass === 'number' ||
    wordClass === 'other'
  );
}

const perThousand = bucketer(2, 10, 25, 50);

function conversation({
  words,
  sentences,
}: AdaptedDocument): Pick<Context, 'register' | 'questions'> {
  const persons = [0, 0, 0, 0];
  for (const { pronoun } of words) persons[pronoun?.person ?? 0]++;
  const questions = new Int32Array(sentences.length + 1);
  sentences.forEach(({ last }, i) => {
    const asks = words[last]?.lower === '?' || words[last - 1]?.lower === '?';
    questions[i + 1] = questions[i] + +asks;
  });
  const level = (count: number) => perThousand(Math.floor((1000 * count) / (words.length + 100)));
  const asksOften = questions[sentences.length] > 2 + sentences.length / 15;
  return { register: mix(level(persons[1]) * 5 + level(persons[2]), +asksOften), questions };
}

export function contextOf(
  document: AdaptedDocument,
  convention: string,
  lexicon?: Lexicon,
): Context {
  const { words, language } = document;
  const column = () => new Int32Array(words.length);
  const [lower, lemma, stem, earlier, later] = [column(), column(), column(), column(), column()];
  const [role, wordClass] = [column(), column()];
  const vectorRows = column().fill(-1);
  const senses = new Array<NounSense | undefined>(words.length).fill(undefined);
  const namedStems = new Map<number, number>();
  const counts = new Map<number, number>();
  words.forEach((word, position) => {
    lower[position] = hashString(word.lower);
    role[position] = roleIndex(word.role);
    wordClass[position] = classIndex(word.wordClass);
    stem[position] = lemma[position] = hashString(word.lemma);
    if (isContentWord(word)) {
      // From the form, since a tagger's lemmas for one word vary with its tag.
      stem[position] = stemHash(language, word.lower);
      earlier[position] = counts.get(stem[position]) ?? 0;
      counts.set(stem[position], earlier[position] + 1);
      if (word.name)
        namedStems.set(
          stem[position],
          (namedStems.get(stem[position]) ?? 0) | (1 << entityTypeIndex(word.name.type)),
        );
    }
    if (!lexicon || word.empty) return;
    vectorRows[position] = lexicon.row(word.form);
    if (word.wordClass === 'noun' || word.wordClass === 'name')
      senses[position] = lexicon.noun(word.lemma, word.form);
  });
  words.forEach((word, position) => {
    if (isContentWord(word))
      later[position] = (counts.get(stem[position]) ?? 1) - earlier[position] - 1;
  });
  return {
    document,
    words,
    subtrees: subtreesOf(document),
    speech: speechOf(document),
    convention: hashString(convention),
    ...conversation(document),
    lower,
    lemma,
    stem,
    role,
    wordClass,
    earlier,
    later,
    namedStems,
    lexicon,
    vectorRows,
    senses,
  };
}

/** The word vectors of the given positions, row by row. */
export function vectorsAt(
  { lexicon, vectorRows, hidesVectors }: Context,
  positions: readonly number[],
): Float32Array {
  if (!lexicon) return new Float32Array(0);
  const vectors = new Float32Array(positions.length * lexicon.dimensions);
  if (hidesVectors) return vectors;
  positions.forEach((position, i) =>
    lexicon.copyVector(vectorRows[position], vectors, i * lexicon.dimensions),
  );
  return vectors;
}
