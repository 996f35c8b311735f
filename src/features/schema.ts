import { CorefError } from '../base/errors.js';
import { EDGE_FEATURES, EDGE_PATTERNS } from './edge-features.js';
import { ENTITY_FEATURES } from './entity-features.js';
import { MENTION_FEATURES } from './mention-features.js';
import { PAIR_FEATURES } from './pair-features.js';
import { WORD_FEATURES } from './word-features.js';

// A stored model names its features, so new ones can be added freely. A released feature must
// keep its name and its values: change one by adding another.

const ALL = {
  word: WORD_FEATURES,
  edge: EDGE_FEATURES,
  pattern: EDGE_PATTERNS,
  mention: MENTION_FEATURES,
  pair: PAIR_FEATURES,
  entity: ENTITY_FEATURES,
};

export type FeatureSet = typeof ALL;
export type FeatureSchema = Record<keyof FeatureSet, string[]>;

const GROUPS = Object.keys(ALL) as (keyof FeatureSet)[];

export function currentSchema(open: boolean): FeatureSchema {
  const namesIn = (group: keyof FeatureSet) =>
    ALL[group].filter((feature) => open || !feature.open).map(({ name }) => name);
  return Object.fromEntries(GROUPS.map((group) => [group, namesIn(group)])) as FeatureSchema;
}

export function featuresOf(schema: FeatureSchema, file?: string): FeatureSet {
  const find = (group: keyof FeatureSet, name: string) => {
    const feature = ALL[group].find((known) => known.name === name);
    if (feature) return feature;
    throw new CorefError(
      'BAD_MODEL',
      `the model uses the ${group} feature "${name}", which this release lacks; upgrade coref`,
      { file },
    );
  };
  return Object.fromEntries(
    GROUPS.map((group) => [group, schema[group].map((name) => find(group, name))]),
  ) as FeatureSet;
}
