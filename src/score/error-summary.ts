import countBy from 'lodash/countBy.js';
import groupBy from 'lodash/groupBy.js';
import type { MentionType } from '../document/document.js';
import {
  ERROR_KINDS,
  findErrors,
  type Describer,
  type ErrorKind,
  type FoundError,
} from './errors.js';
import type { AlignedDocument } from './score.js';

/** Sentences between a mention and its antecedent, each band with its upper limit. */
export const DISTANCE_BANDS = [
  { name: '0', limit: 0 },
  { name: '1', limit: 1 },
  { name: '2', limit: 2 },
  { name: '3-9', limit: 9 },
  { name: '10+', limit: Infinity },
];

export type ErrorExample = Omit<FoundError, 'kind' | 'type' | 'document'> & { document: string };

export interface ErrorGroup {
  kind: ErrorKind;
  type: MentionType;
  count: number;
  /** The mentions of this type that could have been such an error. */
  outOf: number;
  /** Mention errors only: those for which the other side has the same head in another span. */
  boundary?: number;
  /** Link errors only: counts by sentences to the key's antecedent, or else to the response's. */
  byDistance?: Record<string, number>;
  examples: ErrorExample[];
}

/** One group for each kind of error and type of mention that occurs, the largest of a kind first. */
export function analyseErrors(
  documents: readonly AlignedDocument[],
  describer: Describer,
  examplesPerGroup: number,
): ErrorGroup[] {
  const findings = documents.map((document) => findErrors(document, describer));
  const groupOf = ({ kind, type }: Pick<FoundError, 'kind' | 'type'>) => `${kind} ${type}`;
  const chances = countBy(
    findings.flatMap((found) => found.chances),
    groupOf,
  );
  const allErrors = findings.flatMap((found) => found.errors);
  return Object.entries(groupBy(allErrors, groupOf))
    .map(([group, errors]) => {
      const { kind, type } = errors[0];
      const breakdown = kind.endsWith('Link')
        ? { byDistance: countByDistance(errors) }
        : { boundary: errors.filter((error) => error.otherBoundary).length };
      const examples = spreadOver(errors, examplesPerGroup).map(exampleOf);
      return { kind, type, count: errors.length, outOf: chances[group], ...breakdown, examples };
    })
    .sort((a, b) => ERROR_KINDS.indexOf(a.kind) - ERROR_KINDS.indexOf(b.kind) || b.count - a.count);
}

function countByDistance(errors: readonly FoundError[]): Record<string, number> {
  const counts = countBy(errors, ({ mention, expected, chosen }) => {
    const distance = mention.sentence - (expected ?? chosen ?? mention).sentence;
    return DISTANCE_BANDS.find(({ limit }) => distance <= limit)?.name;
  });
  return Object.fromEntries(DISTANCE_BANDS.map(({ name }) => [name, counts[name] ?? 0]));
}

/** Evenly spaced, so that examples do not all come from the first document. */
function spreadOver<T>(items: readonly T[], wanted: number): T[] {
  const length = Math.min(wanted, items.length);
  return Array.from({ length }, (_, i) => items[Math.floor(((i + 0.5) * items.length) / length)]);
}

function exampleOf({
  document,
  mention,
  expected,
  chosen,
  otherBoundary,
}: FoundError): ErrorExample {
  return { document: document.id, mention, expected, chosen, otherBoundary };
}
