import { crc32 } from 'node:zlib';
import { CorefError } from '../base/errors.js';

// Layout: magic, version, checksum of the rest, header length, JSON header, aligned sections.
const MAGIC = 0x58454c43; // "CLEX"
const VERSION = 1;
const CHECKED_FROM = 12;
const HEADER_START = 16;

const SECTION_TYPES = {
  /** Sixteen values for each dimension. */
  levels: Float32Array,
  /** Two dimensions a byte, row by row. */
  codes: Uint8Array,
  clusters: Uint8Array,
  /** Index of the name kind, plus that of the gender shifted left by four. */
  names: Uint8Array,
  /** A packed meaning for each row. */
  rowMeanings: Uint16Array,
  wordBuckets: Uint8Array,
  wordPrints: Uint16Array,
  wordRows: Uint16Array,
  nounBuckets: Uint8Array,
  nounPrints: Uint16Array,
  /** Packed meanings, each with its number of synsets in the top two bits. */
  nounMeanings: Uint16Array,
  nounSynsets: Uint16Array,
  /** Each synset's hypernym, or NO_SYNSET where that is too general to tell anything. */
  parents: Uint16Array,
};
type SectionName = keyof typeof SECTION_TYPES;
const SECTION_NAMES = Object.keys(SECTION_TYPES) as SectionName[];

export type Sections = { [Name in SectionName]: (typeof SECTION_TYPES)[Name]['prototype'] };

export interface Credit {
  source: string;
  licence: string;
}

export interface Table extends Sections {
  language: string;
  credits: Credit[];
}

interface Header extends Pick<Table, 'language' | 'credits'> {
  lengths: number[];
}

export const NO_SYNSET = 0xffff;
export const MAX_SYNSETS_PER_NOUN = 3;
export const SYNSET_COUNT_SHIFT = 14;

export interface Meaning {
  /** An index into SEMANTIC_CLASSES. */
  readonly semanticClass: number;
  /** An index into CATEGORIES. */
  readonly category: number;
  /** From 0 to MAX_ANIMACY: how surely a person or an animal. */
  readonly animacy: number;
}

export function packMeaning({ semanticClass, category, animacy }: Meaning): number {
  return semanticClass | (category << 5) | (animacy << 11);
}

export function unpackMeaning(bits: number): Meaning {
  return { semanticClass: bits & 31, category: (bits >> 5) & 63, animacy: (bits >> 11) & 7 };
}

const aligned = (offset: number): number => (offset + 3) & ~3;

export function encodeTable(table: Table): Uint8Array {
  const sections = SECTION_NAMES.map((name) => table[name]);
  const { language, credits } = table;
  const header: Header = { language, credits, lengths: sections.map(({ length }) => length) };
  const parts = [Buffer.from(JSON.stringify(header)), ...sections];
  const bytes = new Uint8Array(
    parts.reduce((size, part) => size + aligned(part.byteLength), HEADER_START),
  );
  let offset = HEADER_START;
  for (const part of parts) {
    bytes.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), offset);
    offset += aligned(part.byteLength);
  }
  const start = new Uint32Array(bytes.buffer, 0, HEADER_START / 4);
  start.set([MAGIC, VERSION, 0, parts[0].byteLength]);
  start[2] = crc32(bytes.subarray(CHECKED_FROM));
  return bytes;
}

/** The sections are views of `source`, not copies. */
export function decodeTable(source: Uint8Array, file?: string): Table {
  const refuse = (reason: string) => new CorefError('BAD_MODEL', reason, { file });
  if (source.length < HEADER_START) throw refuse('the lexicon is truncated');
  const bytes = source.byteOffset % 4 === 0 ? source : new Uint8Array(source);
  const buffer = bytes.buffer as ArrayBuffer;
  const [magic, version, checksum, headerLength] = new Uint32Array(buffer, bytes.byteOffset, 4);
  if (magic !== MAGIC) throw refuse('this is not a lexicon');
  if (version !== VERSION) {
    throw refuse(`the lexicon has format version ${version}, but this coref reads ${VERSION}`);
  }
  if (checksum !== crc32(bytes.subarray(CHECKED_FROM))) {
    throw refuse('the lexicon is truncated or damaged');
  }
  const json = new TextDecoder().decode(bytes.subarray(HEADER_START, HEADER_START + headerLength));
  const { language, credits, lengths } = JSON.parse(json) as Header;
  let offset = bytes.byteOffset + HEADER_START + aligned(headerLength);
  const sections = SECTION_NAMES.map((name, i) => {
    const section = new SECTION_TYPES[name](buffer, offset, lengths[i]);
    offset += aligned(section.byteLength);
    return [name, section];
  });
  return { language, credits, ...(Object.fromEntries(sections) as Sections) };
}
