import { createRequire } from 'node:module';

interface Stemmer {
  stem(word: string): string;
  endsInArr?: typeof longestEnding;
}

function longestEnding(word: string, endings: string[]): string {
  let longest = '';
  for (const ending of endings)
    if (ending.length > longest.length && word.endsWith(ending)) longest = ending;
  return longest;
}

function load(file: string): Stemmer {
  const shared = createRequire(import.meta.url)(
    `natural/lib/natural/stemmers/${file}.js`,
  ) as Stemmer;
  const stemmer = Object.create(shared) as Stemmer;
  // The Spanish stemmer's own search for an ending takes most of its time.
  if (stemmer.endsInArr) stemmer.endsInArr = longestEnding;
  return stemmer;
}

/** Longer tokens are not words, and some stemmers take quadratic time on them. */
const LONGEST_WORD = 64;

/** One of natural's stemmers, loaded on first use and by path: the whole package is slow to load. */
export function naturalStemmer(file: string): (word: string) => string {
  let stemmer: Stemmer | undefined;
  return (word) => {
    const lower = word.toLowerCase();
    if (lower === '' || lower.length > LONGEST_WORD) return lower;
    stemmer ??= load(file);
    return stemmer.stem(lower);
  };
}
