import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CorefError } from '../base/errors.js';
import { BUNDLED_MODELS } from '../base/paths.js';
import { NAME_GENDERS, NAME_KINDS, type NameGender, type NameKind } from './classes.js';
import type { NounSense } from './sense.js';
import {
  type Credit,
  decodeTable,
  NO_SYNSET,
  SYNSET_COUNT_SHIFT,
  type Table,
  unpackMeaning,
} from './table.js';
import { WordIndex } from './word-index.js';

const ANCESTOR_LEVELS = 5;
const SHORTEST_HEAD = 4;
const SHORTEST_MODIFIER = 3;
const LONGEST_COMPOUND = 60;
const HYPHEN = 0x2d;

const bundledLexicons = new Map<string, Lexicon>();

export function bundledLexiconPath(code: string): string {
  return join(BUNDLED_MODELS, code, 'lexicon.bin');
}

/** What the open setting knows about one language's words. */
export class Lexicon {
  readonly language: string;
  readonly dimensions: number;
  readonly rowCount: number;
  readonly credits: Credit[];

  private readonly table: Table;
  private readonly words: WordIndex;
  private readonly nouns: WordIndex;
  private readonly synsetStarts: Uint32Array;
  /** Unit vectors, decoded on first use. */
  private readonly vectors: Float32Array;
  private readonly decoded: Uint8Array;
  private readonly nounSenses = new Map<number, NounSense>();
  private readonly compoundSenses = new Map<number, NounSense>();
  private readonly inferredSenses = new Map<number, NounSense>();

  /** `file` is only for error messages. */
  constructor(
    readonly bytes: Uint8Array,
    file?: string,
  ) {
    const table = (this.table = decodeTable(bytes, file));
    this.language = table.language;
    this.credits = table.credits;
    this.dimensions = table.levels.length / 16;
    this.rowCount = table.clusters.length;
    this.words = new WordIndex(table.wordBuckets, table.wordPrints);
    this.nouns = new WordIndex(table.nounBuckets, table.nounPrints);
    this.vectors = new Float32Array(this.rowCount * this.dimensions);
    this.decoded = new Uint8Array(this.rowCount);
    const starts = (this.synsetStarts = new Uint32Array(table.nounMeanings.length + 1));
    for (let i = 1; i < starts.length; i++) {
      starts[i] = starts[i - 1] + (table.nounMeanings[i - 1] >> SYNSET_COUNT_SHIFT);
    }
  }

  static bundled(code: string): Lexicon {
    let lexicon = bundledLexicons.get(code);
    if (!lexicon) {
      const file = bundledLexiconPath(code);
      let bytes: Uint8Array;
      try {
        bytes = readFileSync(file);
      } catch {
        const reason = `no bundled lexicon for "${code}"; give the resources with --lexicon DIR`;
        throw new CorefError('BAD_MODEL', reason, { file });
      }
      bundledLexicons.set(code, (lexicon = new Lexicon(bytes, file)));
    }
    return lexicon;
  }

  /**
   * The row of a word's vector, or -1. A rare word shares the row of a frequent one, `Banco_Mundial`
   * takes that of its first part, and an unknown compound that of its longest known ending.
   */
  row(form: string): number {
    let slot = this.wordSlot(form);
    if (slot < 0) slot = this.headSlot(form, this.words);
    return slot < 0 ? -1 : this.table.wordRows[slot];
  }

  /** Writes `dimensions` numbers: a unit vector, or zeros for row -1. */
  copyVector(row: number, target: Float32Array, offset: number): void {
    const { dimensions, vectors } = this;
    if (row < 0) {
      target.fill(0, offset, offset + dimensions);
      return;
    }
    const start = this.decode(row);
    for (let i = 0; i < dimensions; i++) target[offset + i] = vectors[start + i];
  }

  /** The cosine of two rows, or 0 if either is -1. */
  similarity(rowA: number, rowB: number): number {
    if (rowA < 0 || rowB < 0) return 0;
    const { dimensions, vectors } = this;
    const a = this.decode(rowA);
    const b = this.decode(rowB);
    let sum = 0;
    for (let i = 0; i < dimensions; i++) sum += vectors[a + i] * vectors[b + i];
    return sum;
  }

  /** Below CLUSTER_COUNT, or -1 for row -1. */
  cluster(row: number): number {
    return row < 0 ? -1 : this.table.clusters[row];
  }

  /** From the wordnet, else from a compound's head, else inferred from the word's vector. */
  noun(lemma: string, form: string = lemma): NounSense | undefined {
    let slot = this.nouns.find(lemma);
    if (slot < 0 && form !== lemma) slot = this.nouns.find(form);
    if (slot >= 0) return this.nounSense(slot);

    let word = this.wordSlot(form);
    if (word < 0 && form !== lemma) word = this.wordSlot(lemma);
    const inferred = word < 0 ? undefined : this.inferredSense(this.table.wordRows[word]);
    const head = this.headSlot(lemma, this.nouns);
    if (head >= 0) {
      // The vector vetoes false splits, such as a surname that ends in -berg.
      const sense = this.compoundSense(head);
      if (!inferred || inferred.semanticClass === sense.semanticClass) return sense;
    }
    if (inferred) return inferred;
    const row = this.row(form);
    return row < 0 ? undefined : this.inferredSense(row);
  }

  /** The gender of a given name. */
  nameGender(form: string): NameGender {
    return NAME_GENDERS[this.nameBits(form) >> 4];
  }

  nameKind(form: string): NameKind {
    return NAME_KINDS[this.nameBits(form) & 15];
  }

  private nameBits(form: string): number {
    const slot = this.wordSlot(form);
    return slot < 0 ? 0 : this.table.names[this.table.wordRows[slot]];
  }

  private wordSlot(form: string): number {
    const slot = this.words.find(form);
    if (slot >= 0) return slot;
    const joint = form.indexOf('_');
    return joint > 0 ? this.words.find(form, 0, joint) : -1;
  }

  /** The longest ending in `heads` that follows a hyphen, or a known word and a linking letter. */
  private headSlot(form: string, heads: WordIndex): number {
    if (form.length > LONGEST_COMPOUND) return -1;
    for (let start = 2; start < form.length - 1; start++) {
      const hyphenated = form.charCodeAt(start - 1) === HYPHEN;
      if (!hyphenated && (start < SHORTEST_MODIFIER || form.length - start < SHORTEST_HEAD)) {
        continue;
      }
      const slot = heads.find(form, start);
      if (slot < 0) continue;
      if (hyphenated || this.words.find(form, 0, start) >= 0) return slot;
      if (start > SHORTEST_MODIFIER + 1 && this.words.find(form, 0, start - 1) >= 0) return slot;
    }
    return -1;
  }

  /** Returns where the row starts in `vectors`. */
  private decode(row: number): number {
    const { dimensions, vectors } = this;
    const start = row * dimensions;
    if (this.decoded[row]) return start;
    const { codes, levels } = this.table;
    let squares = 0;
    for (let i = 0; i < dimensions; i++) {
      const at = start + i;
      vectors[at] = levels[i * 16 + ((codes[at >> 1] >> ((at & 1) * 4)) & 15)];
      squares += vectors[at] * vectors[at];
    }
    const length = Math.sqrt(squares) || 1;
    for (let i = 0; i < dimensions; i++) vectors[start + i] /= length;
    this.decoded[row] = 1;
    return start;
  }

  private nounSense(slot: number): NounSense {
    let sense = this.nounSenses.get(slot);
    if (!sense) {
      sense = this.senseOf(this.table.nounMeanings[slot], this.synsetsOf(slot));
      this.nounSenses.set(slot, sense);
    }
    return sense;
  }

  /** A compound is a kind of its head. */
  private compoundSense(head: number): NounSense {
    let sense = this.compoundSenses.get(head);
    if (!sense) {
      sense = this.senseOf(this.table.nounMeanings[head], [], this.synsetsOf(head));
      this.compoundSenses.set(head, sense);
    }
    return sense;
  }

  private inferredSense(row: number): NounSense {
    const meaning = this.table.rowMeanings[row];
    let sense = this.inferredSenses.get(meaning);
    if (!sense) this.inferredSenses.set(meaning, (sense = this.senseOf(meaning, [])));
    return sense;
  }

  private synsetsOf(slot: number): number[] {
    const { synsetStarts } = this;
    return [...this.table.nounSynsets.subarray(synsetStarts[slot], synsetStarts[slot + 1])];
  }

  private parentsOf(synsets: number[]): number[] {
    const parents = new Set(synsets.map((synset) => this.table.parents[synset]));
    parents.delete(NO_SYNSET);
    return [...parents];
  }

  private senseOf(
    meaning: number,
    synsets: number[],
    parents = this.parentsOf(synsets),
  ): NounSense {
    const ancestors = new Set<number>();
    for (let depth = 0, level = parents; depth < ANCESTOR_LEVELS; depth++) {
      for (const synset of level) ancestors.add(synset);
      level = this.parentsOf(level);
    }
    const { semanticClass, category, animacy } = unpackMeaning(meaning);
    const parentCount = parents.length;
    return { semanticClass, category, animacy, synsets, ancestors: [...ancestors], parentCount };
  }
}
