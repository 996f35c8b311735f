// A set of words kept as hashes: some bits pick a bucket and sixteen more are stored. About one
// unknown word in 10,000 is mistaken for a known one.

const WORDS_PER_BUCKET = 10;
const MAX_BUCKET = 255;

/** Case tables for the Latin, Greek and Cyrillic blocks, so that look-ups make no strings. */
const CASED_UNITS = 0x500;
const caseTable = (convert: (letter: string) => string) =>
  Uint16Array.from({ length: CASED_UNITS }, (_, unit) => {
    const converted = convert(String.fromCharCode(unit));
    return converted.length === 1 ? converted.charCodeAt(0) : unit;
  });
const LOWER = caseTable((letter) => letter.toLowerCase());
const UPPER = caseTable((letter) => letter.toUpperCase());

type Casing = 'exact' | 'lower' | 'capitalised';

function hashWord(text: string, start: number, end: number, casing: Casing): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = start; i < end; i++) {
    let unit = text.charCodeAt(i);
    if (casing !== 'exact' && unit < CASED_UNITS) {
      unit = casing === 'capitalised' && i === start ? UPPER[unit] : LOWER[unit];
    }
    hash = Math.imul(hash ^ unit, 0x01000193);
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return hash ^ (hash >>> 13);
}

export class WordIndex {
  private readonly starts: Uint32Array;

  constructor(
    /** The size of each bucket; their number is a power of two. */
    readonly buckets: Uint8Array,
    readonly prints: Uint16Array,
  ) {
    this.starts = new Uint32Array(buckets.length + 1);
    for (let i = 0; i < buckets.length; i++) this.starts[i + 1] = this.starts[i] + buckets[i];
  }

  /** `order` maps each slot to its place in `words`. Of two that collide, the earlier stays. */
  static of(words: readonly string[]): { index: WordIndex; order: number[] } {
    const count = 2 ** Math.ceil(Math.log2(words.length / WORDS_PER_BUCKET + 1));
    const buckets = Array.from({ length: count }, () => new Map<number, number>());
    words.forEach((word, place) => {
      const hash = hashWord(word, 0, word.length, 'exact');
      const bucket = buckets[hash & (count - 1)];
      if (!bucket.has(hash >>> 16) && bucket.size < MAX_BUCKET) bucket.set(hash >>> 16, place);
    });
    const index = new WordIndex(
      Uint8Array.from(buckets, (bucket) => bucket.size),
      Uint16Array.from(buckets.flatMap((bucket) => [...bucket.keys()])),
    );
    return { index, order: buckets.flatMap((bucket) => [...bucket.values()]) };
  }

  /** The slot of `text.slice(start, end)` as written, in lower case or capitalised; else -1. */
  find(text: string, start = 0, end = text.length): number {
    let slot = this.slotOf(hashWord(text, start, end, 'exact'));
    if (slot < 0) slot = this.slotOf(hashWord(text, start, end, 'lower'));
    if (slot < 0) slot = this.slotOf(hashWord(text, start, end, 'capitalised'));
    return slot;
  }

  private slotOf(hash: number): number {
    const bucket = hash & (this.buckets.length - 1);
    const print = hash >>> 16;
    for (let slot = this.starts[bucket], end = this.starts[bucket + 1]; slot < end; slot++) {
      if (this.prints[slot] === print) return slot;
    }
    return -1;
  }
}
