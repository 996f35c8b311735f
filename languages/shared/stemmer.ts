import { createRequire } from 'node:module';

interface Stemmer {
  stem(word: string): string;
}

/** Longer tokens are not words, and some stemmers take quadratic time on them. */
const LONGEST_WORD = 64;

/** One of natural's stemmers, loaded on first use and by path: the whole package is slow to load. */
export function naturalStemmer(file: string): (word: string) => string {
  let stemmer: Stemmer | undefined;
  return (word) => {
    const lower = word.toLowerCase();
    if (lower === '' || lower.length > LONGEST_WORD) return lower;
    stemmer ??= createRequire(import.meta.url)(
      `natural/lib/natural/stemmers/${file}.js`,
    ) as Stemmer;
    return stemmer.stem(lower);
  };
}
