import { seededRandom, shuffled, type Random } from '../../base/random.js';
import { Optimiser } from '../../network/optimiser.js';
import { matrix, vector, type Feeds } from '../../network/runtime.js';
import { Vocabulary } from '../../network/vocabulary.js';
import { exportModel, initialWeights } from '../../network/weights.js';
import { encodeWord, sentenceFeeds } from '../batch.js';
import type { EncodedWord, WordVectors } from '../batch.js';
import { annotatorNetwork } from '../network.js';
import type { Labels, ParserModel } from '../parser.js';
import { plainForm, wordFeatures } from '../word-features.js';
import { OUTSIDE, type Word } from '../word.js';
import type { TreebankSentence } from './treebank.js';

export interface ParserOptions {
  epochs: number;
  seed: number;
  /** The size of each word's state in the network. */
  width?: number;
  onEpoch?: (epoch: number, lossPerWord: number) => void;
}

const WIDTH = 96;
const MOST_FEATURES = 30_000;
const MOST_MORPHOLOGIES = 280;
const ROWS_PER_BATCH = 600;
const PEAK_RATE = 0.006;
const WARM_UP = 0.04;
/** A word seen n times is hidden with probability RARITY / (RARITY + n), to prepare for new words. */
const RARITY = 1;
const VECTOR_DROPOUT = 0.03;

const CLASSIFIED = ['tags', 'morphologies', 'relations', 'names'] as const;

const LABEL_OF: Record<keyof Labels, (word: Word) => string | undefined> = {
  tags: ({ tag }) => tag,
  morphologies: ({ tag, features }) =>
    tag === undefined || features === undefined ? undefined : `${tag} ${features}`,
  relations: ({ relation }) => relation,
  names: ({ name }) => name,
};

function tally<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

function labelsOf(words: Word[]): Labels {
  const ranked = (kind: keyof Labels, among = words) =>
    [...tally(among.map(LABEL_OF[kind]))]
      .sort((a, b) => b[1] - a[1])
      .flatMap(([label]) => label ?? []);
  const roots = words.filter(({ head }) => head === 0);
  const [root = 'root'] = ranked('relations', roots);
  const others = ranked('relations').filter((relation) => relation !== root);
  return {
    tags: ranked('tags'),
    morphologies: ranked('morphologies').slice(0, MOST_MORPHOLOGIES),
    relations: [root, ...(others.length > 0 ? others : ['dep'])],
    names: [...new Set([OUTSIDE, ...ranked('names')])],
  };
}

interface Example {
  words: EncodedWord[];
  hidingRates: number[];
  /** -1 where the treebank does not say. */
  targets: Record<keyof Labels | 'heads', number[]>;
  automatic: boolean;
}

function prepare(sentences: TreebankSentence[], vectors: WordVectors) {
  const allWords = sentences.flatMap(({ words }) => words);
  const labels = labelsOf(allWords);
  const forms = tally(allWords.map(({ form }) => form));
  const counts = new Map<number, number>();
  for (const [form, count] of forms) {
    for (const key of wordFeatures(plainForm(form)))
      counts.set(key, (counts.get(key) ?? 0) + count);
  }
  const vocabulary = Vocabulary.fromCounts(counts, 2, MOST_FEATURES);
  const encoded = new Map(
    [...forms.keys()].map((form) => [form, encodeWord(form, vocabulary, vectors)]),
  );
  const examples = sentences.map(({ words, automatic = false }): Example => {
    const classes = (kind: keyof Labels) =>
      words.map((word) => labels[kind].indexOf(LABEL_OF[kind](word) ?? ''));
    return {
      words: words.map(({ form }) => encoded.get(form)!),
      hidingRates: words.map(({ form }) => RARITY / (RARITY + forms.get(form)!)),
      targets: {
        heads: words.map(({ head }) => head ?? -1),
        tags: classes('tags'),
        morphologies: classes('morphologies'),
        relations: classes('relations'),
        names: classes('names'),
      },
      automatic,
    };
  });
  return { labels, vocabulary, examples };
}

/** Sentences of about one length go together, so that little is padding. */
function batchesOf(examples: Example[], random: Random): Example[][] {
  const sorted = examples
    .map((example) => ({ example, key: example.words.length + random() * 3 }))
    .sort((a, b) => a.key - b.key);
  const batches: Example[][] = [];
  let rows = Infinity;
  for (const { example } of sorted) {
    if (rows >= ROWS_PER_BATCH) {
      batches.push([]);
      rows = 0;
    }
    batches[batches.length - 1].push(example);
    rows += example.words.length + 1;
  }
  return shuffled(batches, random);
}

function withNoise({ words, hidingRates }: Example, random: Random): EncodedWord[] {
  return words.map(({ featureRows, vectorRow }, i) => ({
    featureRows: random() < hidingRates[i] ? featureRows.with(0, 0) : featureRows,
    vectorRow: random() < VECTOR_DROPOUT ? -1 : vectorRow,
  }));
}

function trainingFeeds(batch: Example[], vectors: WordVectors, random: Random): Feeds {
  const stride = 1 + Math.max(...batch.map(({ words }) => words.length));
  const rows = batch.length * stride;
  const noisy = batch.map((example) => withNoise(example, random));
  const feeds = sentenceFeeds(noisy, stride, vectors);
  for (const kind of [...CLASSIFIED, 'heads'] as const) {
    const column = new Int32Array(rows).fill(-1);
    batch.forEach(({ targets }, i) => column.set(targets[kind], i * stride + 1));
    feeds[`wanted/${kind}`] = vector(column);
  }
  const heads = feeds['wanted/heads'].data as Int32Array;
  const sourceOf = (_: unknown, row: number) => Number(batch[Math.floor(row / stride)].automatic);
  feeds.headRows = vector(heads.map((head, row) => row - (row % stride) + Math.max(head, 0)));
  feeds.automatic = matrix(Float32Array.from(heads, sourceOf), 1);
  return feeds;
}

/** No sentence may be longer than LONGEST_SENTENCE. */
export async function trainParser(
  sentences: TreebankSentence[],
  vectors: WordVectors,
  { epochs, seed, width = WIDTH, onEpoch }: ParserOptions,
): Promise<ParserModel> {
  const { labels, vocabulary, examples } = prepare(sentences, vectors);
  const wordCount = examples.reduce((sum, { words }) => sum + words.length, 0);
  const network = annotatorNetwork({
    width,
    featureRows: vocabulary.rows,
    vectorWidth: vectors.dimensions,
    tags: labels.tags.length,
    morphologies: labels.morphologies.length,
    relations: labels.relations.length,
    names: labels.names.length,
  });
  const random = seededRandom(seed);
  const options = { random, decay: 0.05, embeddingDecay: 0.05 };
  const optimiser = await Optimiser.create(network, initialWeights(network, random), options);
  try {
    for (let epoch = 0; epoch < epochs; epoch++) {
      const batches = batchesOf(examples, random);
      let loss = 0;
      for (const [i, batch] of batches.entries()) {
        const progress = (epoch + (i + 0.5) / batches.length) / epochs;
        const rate = PEAK_RATE * Math.min(progress / WARM_UP, 1 - progress);
        loss += await optimiser.step(trainingFeeds(batch, vectors, random), rate);
      }
      onEpoch?.(epoch + 1, loss / wordCount);
    }
    const exported = exportModel(network, [optimiser.weights()]);
    return { network: exported, vocabulary: vocabulary.toBytes(), labels };
  } finally {
    await optimiser.dispose();
  }
}
