import { createRequire } from 'node:module';

// By path: importing all of `natural` takes most of a second and loads database drivers.
export const JaroWinklerDistance = createRequire(import.meta.url)(
  'natural/lib/natural/distance/jaro-winkler_distance.js',
) as (a: string, b: string) => number;
