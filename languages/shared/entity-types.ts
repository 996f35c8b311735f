import type { EntityType } from '../categories.js';
import { table } from './tables.js';

/** Named-entity labels in lower case. Any other label is of type `other`. */
export const ENTITY_LABELS: Readonly<Record<string, EntityType>> = table({
  'per pers person': 'person',
  'org organization organisation': 'organisation',
  'loc location place gpe gsp fac facility': 'place',
  norp: 'group',
  'date time': 'time',
  'number numeral cardinal ordinal quantity money percent': 'quantity',
});
