import range from 'lodash/range.js';
import { hashString, mix } from '../base/hash.js';
import type { Span } from '../document/document.js';
import { vectorsAt, type Context } from '../features/context.js';
import { describeEdge } from '../features/edge-features.js';
import type { FeatureSet } from '../features/schema.js';
import { denseFlags, hashTable, writerFor, type SparseFlags } from '../features/tables.js';
import { mayHeadMention, visitEdges, type Reach } from '../mentions/candidates.js';
import { LAYER_REACH, PATTERN_ROWS, SIDES, type Side } from '../model/detector-network.js';
import { matrix, temporary, vector, type Feeds } from '../network/runtime.js';

/** The possible edges on one side of each head. Positions count from the piece's start. */
export interface Edges {
  heads: Int32Array;
  edges: Int32Array;
  /** The head of the phrase that each edge leaves out, or the edge itself. */
  phrases: Int32Array;
  /** For each edge, a row of the table of patterns for each pattern feature. */
  patterns: Int32Array;
  /** Where each head's edges start, and then their total. */
  offsets: number[];
  flags: SparseFlags;
}

/** A run of whole sentences, which the detector reads in one batch. */
export interface Passage extends Span {
  context: Context;
  keys: Int32Array;
}

export interface Candidates extends Record<Side, Edges> {
  heads: number[];
}

/** Only an endless sentence reaches this. It is cut, to bound time and memory. */
const LONGEST_PASSAGE = 1500;

export function* passagesOf(
  context: Context,
  features: FeatureSet,
  mostWords: number,
): Generator<Passage> {
  const { sentences } = context.document;
  // Equal parts, so that training never takes a step on a scrap.
  const size = context.words.length / Math.ceil(context.words.length / mostWords);
  let first = 0;
  for (const sentence of sentences) {
    if (sentence.last - first + 1 < size && sentence.last < context.words.length - 1) continue;
    while (first <= sentence.last) {
      const last = Math.min(sentence.last, first + LONGEST_PASSAGE - 1);
      yield {
        context,
        first,
        last,
        keys: hashTable(features.word, range(first, last + 1), context),
      };
      first = last + 1;
    }
  }
}

export function possibleHeads({ context, first, last }: Passage): number[] {
  return range(first, last + 1).filter((position) => mayHeadMention(context.words, position));
}

export function candidatesOf(
  { context, first, last }: Passage,
  heads: number[],
  features: FeatureSet,
): Candidates {
  const writer = writerFor(features.edge);
  const salts = features.pattern.map(({ name }) => hashString(name));
  const edgesOn = (direction: -1 | 1): Edges => {
    const [owners, edges, phrases, patterns, offsets]: number[][] = [[], [], [], [], [0]];
    const add = (reach: Reach) => {
      if (reach.edge < first || reach.edge > last) return;
      const edge = describeEdge(reach, context);
      owners.push(reach.head - first);
      edges.push(reach.edge - first);
      phrases.push(
        (edge.phrase >= first && edge.phrase <= last ? edge.phrase : reach.edge) - first,
      );
      writer.addRow(reach, edge);
      for (let i = 0; i < salts.length; i++)
        patterns.push(mix(salts[i], features.pattern[i].value(reach, edge)) & (PATTERN_ROWS - 1));
    };
    for (const head of heads) {
      visitEdges(context.document, context.subtrees, head, direction, add);
      offsets.push(edges.length);
    }
    return {
      heads: new Int32Array(owners),
      edges: new Int32Array(edges),
      phrases: new Int32Array(phrases),
      patterns: new Int32Array(patterns),
      offsets,
      flags: writer.take(),
    };
  };
  return { heads, left: edgesOn(-1), right: edgesOn(1) };
}

/** For each word, the words `reach` before and after it and its parent; itself where there is none. */
function neighbours({ context: { words }, first, last }: Passage, reach: number): Int32Array {
  const table = new Int32Array((last - first + 1) * 3);
  for (let position = first, cell = 0; position <= last; position++) {
    const { sentence, parent } = words[position];
    const [before, after] = [position - reach, position + reach];
    table[cell++] =
      (before >= first && words[before].sentence === sentence ? before : position) - first;
    table[cell++] =
      (after <= last && words[after].sentence === sentence ? after : position) - first;
    table[cell++] = (parent >= first && parent <= last ? parent : position) - first;
  }
  return table;
}

/** `rows` are the passage's keys as rows of the vocabulary. */
export function wordFeeds(passage: Passage, rows: Int32Array): Feeds {
  const { context, first, last } = passage;
  const feeds: Feeds = { features: matrix(rows, rows.length / (last - first + 1)) };
  if (context.lexicon)
    feeds.vectors = temporary(
      matrix(vectorsAt(context, range(first, last + 1)), context.lexicon.dimensions),
    );
  for (const reach of new Set(LAYER_REACH))
    feeds[`neighbours${reach}`] = matrix(neighbours(passage, reach), 3);
  return feeds;
}

export function edgeFeeds(candidates: Candidates): Feeds {
  const feeds: Feeds = {};
  for (const side of SIDES) {
    const { heads, edges, phrases, patterns, flags } = candidates[side];
    feeds[`${side}.heads`] = vector(heads);
    feeds[`${side}.patterns`] = matrix(patterns, patterns.length / edges.length);
    feeds[`${side}.edges`] = vector(edges);
    feeds[`${side}.phrases`] = vector(phrases);
    feeds[`${side}.flags`] = temporary(matrix(denseFlags(flags), flags.width));
  }
  return feeds;
}
