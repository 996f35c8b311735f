import type { SeedNames } from '../../languages/seed-names.js';
import type { Random } from '../base/random.js';
import { NAME_GENDERS, NAME_KINDS } from './classes.js';
import { Probe } from './probe.js';
import { findRow, type Sources } from './sources.js';
import { addScaled, argmax, dot } from './vectors.js';

const LABELS = ['masculine', 'feminine', 'surname', 'place', 'organisation'] as const;
const NOT_A_NAME = LABELS.length;
const EXAMPLES_PER_LABEL = 400;
const BACKGROUND_ROWS = 4000;
const EPOCHS = 2;
const OUTLYING_SEEDS = 0.15;
/** Callers ask about words that they already take for names, so plain words count for less. */
const PLAIN_WORD_PRIOR = 0.15;
/** How many times likelier one gender must be than the other. */
const GENDER_ODDS = 2.5;

function nameBits([masculine, feminine, surname, place, organisation, other]: number[]): number {
  const kind = argmax([
    PLAIN_WORD_PRIOR * other,
    masculine + feminine,
    surname,
    place,
    organisation,
  ]);
  if (NAME_KINDS[kind] !== 'given') return kind;
  if (masculine > GENDER_ODDS * feminine) return kind | (NAME_GENDERS.indexOf('masculine') << 4);
  if (feminine > GENDER_ODDS * masculine) return kind | (NAME_GENDERS.indexOf('feminine') << 4);
  return kind;
}

/** Tells whether a vector lies as near to the seeds' centre as most of the seeds do. */
function resemblance(seeds: Float32Array[]): (vector: Float32Array) => boolean {
  const centre = new Float32Array(seeds[0].length);
  for (const seed of seeds) addScaled(centre, seed, 1);
  const scores = seeds.map((seed) => dot(seed, centre)).sort((a, b) => a - b);
  const threshold = scores[Math.floor(scores.length * OUTLYING_SEEDS)];
  return (vector) => dot(vector, centre) >= threshold;
}

/** Labels every row with a kind of name and a gender, learning from a few names of each kind. */
export function labelNames(sources: Sources, seeds: SeedNames, random: Random): Uint8Array {
  const { rows } = sources.vectors;
  const seedVectors = LABELS.map((kind) =>
    seeds[kind].flatMap((seed) => findRow(sources, seed) ?? []).map((row) => rows[row]),
  );
  const tests = seedVectors.filter(({ length }) => length).map(resemblance);
  if (!tests.length) return new Uint8Array(rows.length);
  const named = seedVectors.flatMap((vectors, label) =>
    Array.from({ length: vectors.length && EXAMPLES_PER_LABEL }, (_, i) => ({
      vector: vectors[i % vectors.length],
      labels: [label],
    })),
  );
  // A sample of all words stands for those that are not names, once likely names are taken out.
  const stride = Math.ceil(rows.length / BACKGROUND_ROWS);
  const background = rows
    .filter((vector, row) => row % stride === 0 && !tests.some((resembles) => resembles(vector)))
    .map((vector) => ({ vector, labels: [NOT_A_NAME] }));
  const probe = new Probe(LABELS.length + 1, rows[0].length);
  probe.fit([...named, ...background], EPOCHS, random);
  return Uint8Array.from(rows, (vector) => nameBits(probe.predict(vector)));
}
