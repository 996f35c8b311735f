const SHORTEST_STEM = 3;

/** Spelling changes before the endings in "e", as in "amiga" and "amigues". */
const ALTERNATIONS: [RegExp, string][] = [
  [/ques$/, 'ca'],
  [/gues$/, 'ga'],
  [/ces$/, 'ca'],
  [/ssos$/, 's'],
  [/j(?=a$|os$)/, 'g'],
];

/** Longest first, without accents. */
const ENDINGS = [
  'ions',
  'ans',
  'ana',
  'anes',
  'ades',
  'ada',
  'ats',
  'io',
  'at',
  'os',
  'es',
  'a',
  'e',
  'o',
  's',
].sort((a, b) => b.length - a.length);

/** A light stemmer: it removes accents and the endings of gender and number. */
export function stem(word: string): string {
  let plain = word.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
  for (const [ending, singular] of ALTERNATIONS) plain = plain.replace(ending, singular);
  const ending = ENDINGS.find(
    (candidate) => plain.endsWith(candidate) && plain.length - candidate.length >= SHORTEST_STEM,
  );
  return ending ? plain.slice(0, -ending.length) : plain;
}
