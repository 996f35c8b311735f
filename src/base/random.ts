import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { mix } from './hash.js';

/** Returns numbers in [0, 1). */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  // Scrambled, because neighbouring seeds otherwise start alike.
  const generator = xoroshiro128plus(mix(seed, 0x51ed270b));
  generator.jump();
  return () => (generator.next() >>> 0) / 2 ** 32;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}
