import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** A sentence's rows, each split into columns. */
type Sentence = string[][];

export interface Input {
  file: string;
  tokens: number;
}

const countTokens = (sentences: Sentence[]): number =>
  sentences.reduce((sum, { length }) => sum + length, 0);

function* cycle<T>(items: T[]): Generator<T, never> {
  for (;;) yield* items;
}

function formatColumns(id: string, sentences: Sentence[]): string {
  const body = sentences.map((rows) => `${rows.map((row) => row.join('\t')).join('\n')}\n\n`);
  return `#begin document ${id}\n${body.join('')}#end document ${id}\n`;
}

/** Drops empty subjects, splits multiword tokens and closes up punctuation. */
function naturalText(sentences: Sentence[]): string {
  const words = sentences.flatMap((rows) => rows.flatMap((row) => row[1].split('_')));
  return words
    .filter(Boolean)
    .join(' ')
    .replace(/ (?=[,.;:?!)])|(?<=[(¿¡]) /g, '');
}

/** Writes the benchmark's inputs, all made from one column file, into a folder. */
export class Inputs {
  private readonly documents: Sentence[][];
  private written = 0;

  constructor(
    source: string,
    private readonly folder: string,
  ) {
    const bytes = readFileSync(source);
    const text = (source.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString('utf8');
    const rowsOf = (block: string) => (block.match(/^\d.*/gm) ?? []).map((row) => row.split('\t'));
    this.documents = text
      .split(/^#begin document.*/m)
      .map((document) =>
        document
          .split(/\n\s*\n/)
          .map(rowsOf)
          .filter(({ length }) => length),
      )
      .filter(({ length }) => length);
    if (!this.documents.length) throw new Error(`${source} has no SemEval-2010 columns`);
  }

  get tokens(): number {
    return countTokens(this.documents.flat());
  }

  /** The source's documents, over and over. */
  corpus(leastTokens: number): Input {
    const { file } = this.write('', 0);
    let tokens = 0;
    for (const sentences of cycle(this.documents)) {
      if (tokens >= leastTokens) break;
      appendFileSync(file, formatColumns(`at-${tokens}`, sentences));
      tokens += countTokens(sentences);
    }
    return { file, tokens };
  }

  /** The source's sentences as one document. */
  oneDocument(leastTokens: number): Input {
    const sentences = this.sentences(leastTokens);
    return this.write(formatColumns('long', sentences), countTokens(sentences));
  }

  /** The source as prose, with a blank line between documents. */
  prose(): Input {
    return this.write(this.documents.map(naturalText).join('\n\n'), this.tokens);
  }

  shortText(): Input {
    const sentences = this.sentences(50);
    return this.write(naturalText(sentences), countTokens(sentences));
  }

  unpunctuated(tokens: number): Input {
    const words = cycle(naturalText(this.documents.flat()).match(/\p{L}+/gu) ?? ['palabra']);
    return this.write(Array.from({ length: tokens }, () => words.next().value).join(' '), tokens);
  }

  repeatedName(tokens: number): Input {
    return this.write('María '.repeat(tokens), tokens);
  }

  private sentences(leastTokens: number): Sentence[] {
    const sentences: Sentence[] = [];
    let tokens = 0;
    for (const sentence of cycle(this.documents.flat())) {
      if (tokens >= leastTokens) break;
      sentences.push(sentence);
      tokens += sentence.length;
    }
    return sentences;
  }

  private write(text: string, tokens: number): Input {
    const file = join(this.folder, `input-${this.written++}.txt`);
    writeFileSync(file, text);
    return { file, tokens };
  }
}
