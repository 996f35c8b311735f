import type { Lexicon } from '../lexicon/lexicon.js';
import { EXCLUDED } from '../network/losses.js';
import { matrix, vector, type Feeds } from '../network/runtime.js';
import type { Vocabulary } from '../network/vocabulary.js';
import { DISTANCE_BUCKETS } from './network.js';
import { FEATURES_PER_WORD, plainForm, wordFeatures } from './word-features.js';

/** The most words that the network reads at once; its cost grows with their square. */
export const LONGEST_SENTENCE = 159;

export type WordVectors = Pick<Lexicon, 'dimensions' | 'row' | 'copyVector'>;

/** For a language with no lexicon. */
export const NO_VECTORS: WordVectors = { dimensions: 1, row: () => -1, copyVector: () => {} };

export interface EncodedWord {
  featureRows: Int32Array;
  vectorRow: number;
}

export function encodeWord(
  form: string,
  vocabulary: Vocabulary,
  vectors: WordVectors,
): EncodedWord {
  const plain = plainForm(form);
  return { featureRows: vocabulary.rowsOf(wordFeatures(plain)), vectorRow: vectors.row(plain) };
}

const DISTANCE_LIMITS = [1, 2, 3, 4, 5, 7, 10, 14, 20, 30, Infinity];
const BUCKET_OF_DISTANCE = Array.from({ length: LONGEST_SENTENCE + 1 }, (_, distance) =>
  DISTANCE_LIMITS.findIndex((limit) => distance <= limit),
);
const ROOT_BUCKET = DISTANCE_BUCKETS - 1;

function pairFeeds(lengths: number[], stride: number): Feeds {
  const cells = lengths.length * stride * stride;
  const [padding, after, before] = [0, 1, 2].map(() => new Float32Array(cells));
  const distances = new Int32Array(cells).fill(ROOT_BUCKET);
  padding.fill(EXCLUDED);
  lengths.forEach((length, sentence) => {
    for (let word = 0; word < stride; word++) {
      const row = (sentence * stride + word) * stride;
      // The root and the padding point at themselves, so that no word hears from them.
      if (word === 0 || word > length) {
        padding[row + word] = 0;
        continue;
      }
      padding.fill(0, row, row + length + 1);
      padding[row + word] = EXCLUDED;
      before.fill(1, row + 1, row + word);
      after.fill(1, row + word + 1, row + length + 1);
      for (let head = 1; head <= length; head++) {
        distances[row + head] =
          2 * BUCKET_OF_DISTANCE[Math.abs(head - word)] + (head > word ? 1 : 0);
      }
    }
  });
  return {
    padding: matrix(padding, stride),
    after: matrix(after, stride),
    before: matrix(before, stride),
    distances: matrix(distances, stride),
  };
}

/** Each sentence is a ring, in which the root's row marks both its start and its end. */
function neighbourFeeds(lengths: number[], stride: number): Feeds {
  const neighbours = new Int32Array(lengths.length * stride * 3);
  const cells = new Int32Array(neighbours.length);
  const rootRows = new Int32Array(lengths.length * stride);
  lengths.forEach((length, sentence) => {
    const root = sentence * stride;
    rootRows.fill(root, root, root + stride);
    for (let word = 0; word < stride; word++) {
      for (let side = 0; side < 3; side++) {
        const other = root + (word > length ? word : (word + side + length) % (length + 1));
        const cell = (root + word) * 3 + side;
        neighbours[cell] = other;
        cells[other * 3 + side] = cell;
      }
    }
  });
  return {
    neighbours: matrix(neighbours, 3),
    neighbourCells: matrix(cells, 3),
    rootRows: vector(rootRows),
  };
}

/** The network's inputs. Each sentence takes `stride` rows: the root, its words, then padding. */
export function sentenceFeeds(
  sentences: readonly (readonly EncodedWord[])[],
  stride: number,
  wordVectors: WordVectors,
): Feeds {
  const rows = sentences.length * stride;
  const { dimensions } = wordVectors;
  const features = new Int32Array(rows * FEATURES_PER_WORD);
  const vectors = new Float32Array(rows * dimensions);
  sentences.forEach((words, sentence) => {
    words.forEach(({ featureRows, vectorRow }, i) => {
      const row = sentence * stride + i + 1;
      features.set(featureRows, row * FEATURES_PER_WORD);
      wordVectors.copyVector(vectorRow, vectors, row * dimensions);
    });
  });
  // Unit vectors are stretched to the spread of the learned embeddings.
  const stretch = Math.sqrt(dimensions);
  for (let i = 0; i < vectors.length; i++) vectors[i] *= stretch;
  const lengths = sentences.map(({ length }) => length);
  return {
    features: matrix(features, FEATURES_PER_WORD),
    vectors: matrix(vectors, dimensions),
    automatic: matrix(new Float32Array(rows), 1),
    ...neighbourFeeds(lengths, stride),
    ...pairFeeds(lengths, stride),
  };
}
