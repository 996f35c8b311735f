import { EXCLUDED } from '../network/losses.js';
import { Session } from '../network/runtime.js';
import { Vocabulary } from '../network/vocabulary.js';
import { encodeWord, sentenceFeeds, type EncodedWord, type WordVectors } from './batch.js';
import { bestTree } from './tree.js';
import type { Word } from './word.js';

/** The names of the network's classes. */
export interface Labels {
  tags: string[];
  /** A tag, a space and the features that go with it. */
  morphologies: string[];
  /** The relation of the root comes first. */
  relations: string[];
  names: string[];
}

export interface ParserModel {
  network: Uint8Array;
  vocabulary: Uint8Array;
  labels: Labels;
}

const ROWS_PER_BATCH = 512;
const STRIDE_STEP = 4;
const MARK = /^[^\p{L}\p{N}\p{Sc}%]+$/u;
const PICTURE = /^[\p{Extended_Pictographic}\p{Regional_Indicator}]/u;

function bestOf(scores: Float32Array, row: number, width: number, from = 0): number {
  let best = from;
  for (let i = from + 1; i < width; i++)
    if (scores[row * width + i] > scores[row * width + best]) best = i;
  return best;
}

/** Tags and parses sentences of up to LONGEST_SENTENCE words. */
export class Parser {
  private readonly morphologies: { tag: number; features: string }[];
  private readonly punctuation: number;

  private constructor(
    private readonly session: Session,
    private readonly vocabulary: Vocabulary,
    readonly labels: Labels,
    private readonly vectors: WordVectors,
  ) {
    this.punctuation = labels.tags.indexOf('PUNCT');
    this.morphologies = labels.morphologies.map((label) => {
      const [tag, features] = label.split(' ');
      return { tag: labels.tags.indexOf(tag), features };
    });
  }

  static async open(model: ParserModel, vectors: WordVectors): Promise<Parser> {
    const vocabulary = Vocabulary.fromBytes(model.vocabulary);
    return new Parser(await Session.open(model.network), vocabulary, model.labels, vectors);
  }

  async parse(sentences: readonly (readonly string[])[]): Promise<Word[][]> {
    const encoded = new Map<string, EncodedWord>();
    const encode = (form: string) => {
      let word = encoded.get(form);
      if (!word) encoded.set(form, (word = this.encode(form)));
      return word;
    };
    // A sentence's padding depends on its own length alone, so its sums are the same in any batch.
    const byStride = new Map<number, number[]>();
    sentences.forEach(({ length }, i) => {
      const stride = Math.ceil((length + 1) / STRIDE_STEP) * STRIDE_STEP;
      if (!byStride.get(stride)?.push(i)) byStride.set(stride, [i]);
    });
    const parsed = new Array<Word[]>(sentences.length);
    for (const [stride, members] of byStride) {
      const size = Math.ceil(ROWS_PER_BATCH / stride);
      for (let from = 0; from < members.length; from += size) {
        const batch = members.slice(from, from + size);
        const words = batch.map((i) => sentences[i].map(encode));
        const scores = await this.session.run(sentenceFeeds(words, stride, this.vectors));
        batch.forEach((i, place) => {
          parsed[i] = this.decode(sentences[i], scores, place * stride, stride);
        });
      }
    }
    return parsed;
  }

  dispose(): Promise<void> {
    return this.session.dispose();
  }

  /** A new mark would be taken for a new word, most of which are nouns; it is read as a dash. */
  private encode(form: string): EncodedWord {
    const word = encodeWord(form, this.vocabulary, this.vectors);
    const isNewMark = word.featureRows[0] === 0 && MARK.test(form);
    return isNewMark ? encodeWord('-', this.vocabulary, this.vectors) : word;
  }

  private decode(
    forms: readonly string[],
    scores: Record<string, Float32Array>,
    rootRow: number,
    stride: number,
  ): Word[] {
    const { tags, relations, names } = this.labels;
    const heads = bestTree(scores.heads.subarray(rootRow * stride), stride, forms.length);
    return forms.map((form, i) => {
      const [row, head] = [rootRow + i + 1, heads[i + 1]];
      if (this.punctuation >= 0 && /[\p{L}\p{N}]/u.test(form)) {
        scores.tags[row * tags.length + this.punctuation] = EXCLUDED;
      }
      return {
        form,
        tag: PICTURE.test(form) ? 'SYM' : tags[bestOf(scores.tags, row, tags.length)],
        features: this.featuresOf(scores, row),
        head,
        relation: relations[head === 0 ? 0 : bestOf(scores.relations, row, relations.length, 1)],
        name: names[bestOf(scores.names, row, names.length)],
      };
    });
  }

  /** The scores of the tags take part, so that the features suit the tag. */
  private featuresOf(scores: Record<string, Float32Array>, row: number): string {
    const { morphologies } = this;
    const [own, ofTags] = [row * morphologies.length, row * this.labels.tags.length];
    let [best, bestScore] = [0, -Infinity];
    for (let i = 0; i < morphologies.length; i++) {
      const score = scores.morphologies[own + i] + scores.tags[ofTags + morphologies[i].tag];
      if (score > bestScore) [best, bestScore] = [i, score];
    }
    return morphologies[best].features;
  }
}
