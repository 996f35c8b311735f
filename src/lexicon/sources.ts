import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { CorefError } from '../base/errors.js';
import { CLASS_OF_ROOT, SEMANTIC_CLASSES } from './classes.js';

/** Later rows of a larger file are left out; vector files list frequent words first. */
const MAX_ROWS = 20_000;
/** Several times as many as a table has room for. */
const MAX_RARE_WORDS = 250_000;
const MAX_FILE_BYTES = 500_000_000;

export interface Vectors {
  words: string[];
  rows: Float32Array[];
}

export interface Synset {
  semanticClass: number;
  hypernyms: number[];
}

export interface Sources {
  vectors: Vectors;
  /** Each word's row: the frequent words, then the rarer ones in the file's order. */
  rowOf: Map<string, number>;
  nouns: Map<string, number[]>;
  synsets: Map<number, Synset>;
}

interface TextFile {
  file: string;
  /** Calls `read` with each line that is not blank, until it returns false. */
  eachLine(read: (line: string) => boolean | void): void;
  /** An error at the line being read. */
  fault(reason: string): CorefError;
}

async function openText(dir: string, name: string): Promise<TextFile> {
  const plain = join(dir, name);
  const file = existsSync(plain) ? plain : `${plain}.gz`;
  let text: string;
  try {
    let bytes = await readFile(file);
    if (file !== plain) bytes = gunzipSync(bytes, { maxOutputLength: MAX_FILE_BYTES });
    text = new TextDecoder().decode(bytes);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = code === 'ENOENT' ? 'no such lexicon file' : `cannot be read: ${message}`;
    throw new CorefError('FILE', reason, { file });
  }
  let line = 0;
  return {
    file,
    fault: (reason) => new CorefError('BAD_INPUT', reason, { file, line }),
    eachLine(read) {
      for (let start = 0; start < text.length;) {
        const newline = text.indexOf('\n', start);
        const end = newline < 0 ? text.length : newline;
        const content = text.slice(start, end).replace(/[ \r]+$/, '');
        line++;
        start = end + 1;
        if (content && read(content) === false) return;
      }
    },
  };
}

function readVectors(text: TextFile): Vectors {
  const vectors: Vectors = { words: [], rows: [] };
  let promised = 0;
  let width = 0;
  text.eachLine((line) => {
    const fields = line.split(' ');
    if (!width) {
      if (!/^[1-9]\d* [1-9]\d*$/.test(line)) {
        throw text.fault('expected a word2vec header: the number of words and of dimensions');
      }
      [promised, width] = fields.map(Number);
      return true;
    }
    if (fields.length !== width + 1) {
      throw text.fault(`expected a word and ${width} numbers, found ${fields.length - 1}`);
    }
    const row = new Float32Array(width);
    for (let i = 0; i < width; i++) {
      row[i] = Number(fields[i + 1]);
      if (!Number.isFinite(row[i])) throw text.fault(`"${fields[i + 1]}" is not a number`);
    }
    vectors.words.push(fields[0].normalize());
    return vectors.rows.push(row) < MAX_ROWS;
  });
  if (!width) throw new CorefError('BAD_INPUT', 'the file is empty', { file: text.file });
  if (vectors.rows.length < Math.min(promised, MAX_ROWS)) {
    throw text.fault(`the file ends after ${vectors.rows.length} of ${promised} words`);
  }
  return vectors;
}

function readRows(text: TextFile, frequent: string[]): Map<string, number> {
  const rowOf = new Map<string, number>();
  frequent.forEach((word, row) => rowOf.has(word) || rowOf.set(word, row));
  text.eachLine((line) => {
    const fields = line.normalize().split('\t');
    // The published tables pair a few rare words with a blank.
    if (!line.includes('\t')) throw text.fault('expected a rare word, a tab and a frequent word');
    const row = rowOf.get(fields[1]);
    if (row !== undefined && !rowOf.has(fields[0])) rowOf.set(fields[0], row);
    return rowOf.size < frequent.length + MAX_RARE_WORDS;
  });
  return rowOf;
}

function synsetNumbers(field: string, text: TextFile): number[] {
  if (!/^\d+( \d+)*$/.test(field)) throw text.fault(`expected synset numbers, found "${field}"`);
  return field.split(' ').map(Number);
}

function readSynsets(text: TextFile): Map<number, Synset> {
  const synsets = new Map<number, Synset>();
  text.eachLine((line) => {
    const [number, file, gloss, hypernyms] = line.split('\t');
    if (gloss === undefined) throw text.fault('expected a synset, its class and a gloss word');
    const [id] = synsetNumbers(number, text);
    const name = CLASS_OF_ROOT.get(id) ?? file.replace(/^noun\./, '');
    const semanticClass = SEMANTIC_CLASSES.indexOf(name);
    if (semanticClass < 0) throw text.fault(`"${file}" is not a WordNet noun class`);
    synsets.set(id, { semanticClass, hypernyms: hypernyms ? synsetNumbers(hypernyms, text) : [] });
  });
  for (const synset of synsets.values()) {
    synset.hypernyms = synset.hypernyms.filter((id) => synsets.has(id));
  }
  return synsets;
}

function readNouns(text: TextFile, synsets: Map<number, Synset>): Map<string, number[]> {
  const nouns = new Map<string, number[]>();
  text.eachLine((line) => {
    const fields = line.split('\t');
    if (fields.length !== 2) throw text.fault('expected a lemma, a tab and its synsets');
    const senses = synsetNumbers(fields[1], text).filter((id) => synsets.has(id));
    if (senses.length) nouns.set(fields[0].normalize(), senses);
  });
  return nouns;
}

/** Reads one language's resources from `dir`; each file may be gzipped. */
export async function readSources(dir: string, code: string): Promise<Sources> {
  const vectors = readVectors(await openText(dir, `${code}.vec`));
  const rowOf = readRows(await openText(dir, `${code}.nearest.tsv`), vectors.words);
  const synsets = readSynsets(await openText(dir, 'synsets.tsv'));
  const nouns = readNouns(await openText(dir, `${code}.nouns.tsv`), synsets);
  return { vectors, rowOf, nouns, synsets };
}

/** A word's row as written or else in lower case. */
export function findRow({ rowOf }: Sources, word: string): number | undefined {
  return rowOf.get(word) ?? rowOf.get(word.toLowerCase());
}
