// How the CorefUD scorer matches mentions: zeros first, then equal mentions, then equal heads.
import type { Document, Mention, Token } from '../document/document.js';
import type { Alignment } from './alignment.js';
import type { Entities } from './entities.js';
import { bestMatching } from './matching.js';
import { haveSameWordCounts, type DocumentPair } from './pairing.js';

export const MATCHES = ['head', 'exact'] as const;
export type Match = (typeof MATCHES)[number];

/** A token under a name that does not depend on how many empty nodes come before its word. */
interface Node {
  name: string;
  sentence: number;
  token: Token;
  /** The parent's position in the document, or -1. */
  parent: number;
}

interface Described {
  mention: Mention;
  words: string[];
  head: Node;
}

export function alignCorefud(
  pair: DocumentPair,
  key: Entities,
  response: Entities,
  match: Match,
): Alignment {
  // A bare answer cannot tell which of its rows are empty; then all rows count as words.
  const skipEmpty = haveSameWordCounts(pair);
  const keyMentions = describe(key, nodesOf(pair.key, skipEmpty));
  const responseMentions = describe(response, nodesOf(pair.response, skipEmpty));
  const alignment: Alignment = new Map();

  /** Pairs the mentions still free, within groups, for the greatest total weight. */
  function pass(
    groupOf: (mention: Described) => string | undefined,
    weigh: (key: Described, response: Described) => number,
  ): void {
    const groups = new Map<string | undefined, number[]>();
    responseMentions.forEach((candidate, column) => {
      const group = alignment.has(candidate.mention) ? undefined : groupOf(candidate);
      if (group === undefined) return;
      if (!groups.get(group)?.push(column)) groups.set(group, [column]);
    });
    const taken = new Set(alignment.values());
    const edges = keyMentions.flatMap((wanted, row) =>
      taken.has(wanted.mention)
        ? []
        : (groups.get(groupOf(wanted)) ?? [])
            .map((column) => ({ row, column, weight: weigh(wanted, responseMentions[column]) }))
            .filter((edge) => edge.weight > 0),
    );
    for (const { row, column } of bestMatching(edges)) {
      alignment.set(responseMentions[column].mention, keyMentions[row].mention);
    }
  }

  pass(({ head }) => (head.token.empty ? String(head.sentence) : undefined), zeroSimilarity);
  pass(
    ({ words, head }) => `${match === 'head' ? head.name : ''}:${words.join()}`,
    () => 1,
  );
  if (match === 'head') pass(({ head }) => head.name, coveredShare);
  return alignment;
}

function nodesOf(document: Document, skipEmpty: boolean): Node[] {
  const nodes: Node[] = [];
  let word = 0;
  document.sentences.forEach(({ tokens }, sentence) => {
    const start = nodes.length;
    let empties = 0;
    for (const token of tokens) {
      if (skipEmpty && token.empty) empties++;
      else [word, empties] = [word + 1, 0];
      const head = token.gold?.head ?? token.predicted?.head;
      const parent = head ? start + head - 1 : -1;
      nodes.push({ name: `${sentence}/${word}.${empties}`, sentence, token, parent });
    }
  });
  return nodes;
}

/** A mention with no head of its own takes its first token whose parent lies outside it. */
function describe(entities: Entities, nodes: readonly Node[]): Described[] {
  return entities
    .flat()
    .sort((a, b) => a.first - b.first || a.last - b.last)
    .map((mention) => {
      const own = (mention.parts ?? [mention]).flatMap((p) => nodes.slice(p.first, p.last + 1));
      const isTop = ({ parent }: Node) => parent < mention.first || parent > mention.last;
      const head = mention.head === undefined ? (own.find(isTop) ?? own[0]) : nodes[mention.head];
      return { mention, words: own.map((node) => node.name), head };
    });
}

function countShared(first: Iterable<string>, second: Iterable<string>): number {
  const others = new Set(second);
  return [...first].filter((item) => others.has(item)).length;
}

function coveredShare(key: Described, response: Described): number {
  return countShared(key.words, response.words) / key.words.length;
}

function zeroSimilarity(key: Described, response: Described): number {
  const fScore = (view: (dependency: string) => string) => {
    const [wanted, given] = [key, response].map(
      ({ head }) => new Set(head.token.deps?.split('|').map(view)),
    );
    return (2 * countShared(wanted, given)) / (wanted.size + given.size || 1);
  };
  return 10 * fScore((dependency) => dependency) + fScore((dependency) => dependency.split(':')[0]);
}
