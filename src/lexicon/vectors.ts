import { type Random, shuffled } from '../base/random.js';
import { CLUSTER_BRANCHES } from './classes.js';
import type { Sections } from './table.js';

/** The uniform 4-bit step with the least error on a normal distribution, in deviations. */
const STEP = 0.335;
const KMEANS_ROUNDS = 8;

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

export function addScaled(target: Float32Array, vector: Float32Array, scale: number): void {
  for (let i = 0; i < vector.length; i++) target[i] += scale * vector[i];
}

export function unit(vector: Float32Array): Float32Array {
  const result = new Float32Array(vector.length);
  addScaled(result, vector, 1 / (Math.sqrt(dot(vector, vector)) || 1));
  return result;
}

/** The first place of the largest value. */
export function argmax(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i;
  return best;
}

export function quantise(rows: Float32Array[]): Pick<Sections, 'levels' | 'codes'> {
  const width = rows[0].length;
  const levels = new Float32Array(width * 16);
  const codes = new Uint8Array(Math.ceil((rows.length * width) / 2));
  for (let i = 0; i < width; i++) {
    const column = rows.map((row) => row[i]);
    const mean = column.reduce((sum, value) => sum + value, 0) / rows.length;
    const variance = column.reduce((sum, value) => sum + (value - mean) ** 2, 0) / rows.length;
    const step = STEP * Math.sqrt(variance);
    for (let code = 0; code < 16; code++) levels[i * 16 + code] = mean + (code - 7.5) * step;
    column.forEach((value, row) => {
      const code = Math.max(0, Math.min(15, Math.floor((value - mean) / (step || 1)) + 8));
      const at = row * width + i;
      codes[at >> 1] |= code << ((at & 1) * 4);
    });
  }
  return { levels, codes };
}

/** Spherical k-means; returns the members of each cluster. */
function split(rows: Float32Array[], members: number[], random: Random): number[][] {
  let centres = shuffled(members, random)
    .slice(0, CLUSTER_BRANCHES)
    .map((member) => rows[member]);
  const scores = new Float64Array(centres.length);
  let groups: number[][] = [];
  for (let round = 0; round < KMEANS_ROUNDS; round++) {
    groups = centres.map(() => []);
    const sums = centres.map(({ length }) => new Float32Array(length));
    for (const member of members) {
      for (let i = 0; i < centres.length; i++) scores[i] = dot(centres[i], rows[member]);
      const nearest = argmax(scores);
      groups[nearest].push(member);
      addScaled(sums[nearest], rows[member], 1);
    }
    centres = sums.map(unit);
  }
  return groups;
}

/** Two levels of k-means, which cost an eighth of one flat level. */
export function clusterRows(rows: Float32Array[], random: Random): Uint8Array {
  const clusters = new Uint8Array(rows.length);
  split(rows, [...rows.keys()], random).forEach((group, coarse) => {
    split(rows, group, random).forEach((members, fine) => {
      for (const member of members) clusters[member] = coarse * CLUSTER_BRANCHES + fine;
    });
  });
  return clusters;
}
