import { lexiconCredits } from '../../languages/lexicon-credits.js';
import { seedNames } from '../../languages/seed-names.js';
import { seededRandom } from '../base/random.js';
import { Hierarchy } from './hierarchy.js';
import { Meanings } from './meanings.js';
import { labelNames } from './names.js';
import { readSources, type Sources } from './sources.js';
import { encodeTable, NO_SYNSET, packMeaning, SYNSET_COUNT_SHIFT } from './table.js';
import { clusterRows, quantise, unit } from './vectors.js';
import { WordIndex } from './word-index.js';

export const MAX_LEXICON_BYTES = 1_400_000;
const DIMENSIONS = 48;
const MAX_NOUNS = 30_000;
const BYTES_PER_WORD = 4;
/** For the header, padding and the word index's buckets. */
const RESERVED_BYTES = 36_000;

/** Lemmas with a vector, most frequent first, then other single words, then phrases. */
function chooseNouns({ nouns, rowOf }: Sources): string[] {
  const chosen = new Set<string>();
  for (const word of rowOf.keys()) {
    if (nouns.has(word)) chosen.add(word);
    else if (nouns.has(word.toLowerCase())) chosen.add(word.toLowerCase());
  }
  for (const lemma of nouns.keys()) if (!lemma.includes('_')) chosen.add(lemma);
  for (const lemma of nouns.keys()) chosen.add(lemma);
  return [...chosen].slice(0, MAX_NOUNS);
}

function nounSections(lemmas: string[], meanings: Meanings, hierarchy: Hierarchy) {
  const { index, order } = WordIndex.of(lemmas);
  const nouns = order.map((place) => meanings.ofNoun(lemmas[place]));
  const numbers = new Map<number, number>();
  const numberOf = (id: number | undefined): number => {
    if (id === undefined) return NO_SYNSET;
    if (!numbers.has(id) && numbers.size < NO_SYNSET) numbers.set(id, numbers.size);
    return numbers.get(id) ?? NO_SYNSET;
  };
  const synsets = nouns.map((noun) => noun.synsets.map(numberOf).filter((n) => n !== NO_SYNSET));
  const parents: number[] = [];
  // The map grows during the loop, until it holds every ancestor.
  for (const id of numbers.keys()) parents.push(numberOf(hierarchy.parent(id)));
  return {
    nounBuckets: index.buckets,
    nounPrints: index.prints,
    nounMeanings: Uint16Array.from(
      nouns,
      (noun, slot) => packMeaning(noun) | (synsets[slot].length << SYNSET_COUNT_SHIFT),
    ),
    nounSynsets: Uint16Array.from(synsets.flat()),
    parents: Uint16Array.from(parents),
  };
}

/** Keeps the first `room` words, but for those that a look-up in lower case finds anyway. */
function wordSections({ rowOf, vectors }: Sources, room: number) {
  const kept = new Map<string, number>();
  for (const [word, row] of rowOf) {
    if (kept.size >= room) break;
    if (vectors.words[row] === word || kept.get(word.toLowerCase()) !== row) kept.set(word, row);
  }
  const rows = [...kept.values()];
  const { index, order } = WordIndex.of([...kept.keys()]);
  return {
    wordBuckets: index.buckets,
    wordPrints: index.prints,
    wordRows: Uint16Array.from(order, (place) => rows[place]),
  };
}

/** Compacts a language's vectors and wordnet into one table. The same files give the same bytes. */
export async function buildLexicon(dir: string, { code }: { code: string }): Promise<Uint8Array> {
  const sources = await readSources(dir, code);
  sources.vectors.rows = sources.vectors.rows.map(unit);
  const random = seededRandom(1);
  const hierarchy = new Hierarchy(sources.synsets);
  const meanings = new Meanings(sources, hierarchy, random);
  const shortened = sources.vectors.rows.map((row) => unit(row.subarray(0, DIMENSIONS)));
  const sections = {
    ...quantise(shortened),
    clusters: clusterRows(shortened, random),
    names: labelNames(sources, seedNames(code), random),
    rowMeanings: Uint16Array.from(shortened, (_, row) => packMeaning(meanings.ofRow(row))),
    ...nounSections(chooseNouns(sources), meanings, hierarchy),
  };
  const used = Object.values(sections).reduce((sum, { byteLength }) => sum + byteLength, 0);
  const room = (MAX_LEXICON_BYTES - RESERVED_BYTES - used) / BYTES_PER_WORD;
  const credits = lexiconCredits(code);
  return encodeTable({ language: code, credits, ...sections, ...wordSections(sources, room) });
}
