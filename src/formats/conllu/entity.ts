import type { Entity, Mention, Sentence, Span } from '../../document/document.js';
import { quote, type Context } from '../context.js';
import { MentionCollector, mentionKey } from '../mentions.js';

export const USUAL_FIELDS = 'eid-etype-head-other';

export const idFieldOf = (fields: string[]): number =>
  Math.max(
    0,
    fields.findIndex((field) => field === 'eid' || field === 'GRP'),
  );

export function positionsOf(mention: Mention): number[] {
  const positions: number[] = [];
  for (const { first, last } of mention.parts ?? [mention]) {
    for (let position = first; position <= last; position++) positions.push(position);
  }
  return positions;
}

/** Returns a function that gives a mention's highest token in the tree; ties go to the first. */
export function headFinder(sentences: Sentence[]): (mention: Mention) => number {
  const parents: number[] = [];
  const ranks: number[] = [];
  for (const { tokens } of sentences) {
    const offset = parents.length;
    for (const token of tokens) {
      const side = token.predicted?.head === undefined ? token.gold : token.predicted;
      parents.push(side?.head ? offset + side.head - 1 : -1);
      ranks.push(token.empty || side?.relation === 'punct' ? tokens.length : 0);
    }
  }
  const depthOf = (position: number): number => {
    let depth = 0;
    // The bound also ends the walk in a tree with a cycle.
    for (let at = position; parents[at] >= 0 && depth < 50; at = parents[at]) depth++;
    return depth;
  };
  return (mention) => {
    let best = { position: mention.first, rank: Infinity };
    for (const position of positionsOf(mention)) {
      const parent = parents[position];
      if (!mention.parts && parent >= mention.first && parent <= mention.last) continue;
      const rank = ranks[position] + depthOf(position);
      if (rank < best.rank) best = { position, rank };
    }
    return best.position;
  };
}

export function fingerprintOf(entities: Entity[]): string {
  const describe = (mention: Mention) =>
    `${mentionKey(mention)}@${mention.head}${mention.type ?? ''}`;
  return entities.map(({ id, mentions }) => `${id} ${mentions.map(describe).join(' ')}`).join('\n');
}

const BRACKET = /\(([^()]+)(\)?)|([^()]+)\)/y;
const PART = /^(.*)\[(\d+)\/(\d+)\]$/;

interface Unfinished {
  parts: Span[];
  line: number;
}

/** Reads the `Entity` attribute of CorefUD. */
export class EntityReader {
  private readonly mentions: MentionCollector;
  private readonly idField: number;
  private readonly headField: number;
  /** The head of each open bracket, counted from 1 among its mention's tokens. */
  private readonly heads = new Map<Span, number>();
  private readonly unfinished = new Map<string, Unfinished[]>();

  constructor(private readonly context: Context) {
    this.mentions = new MentionCollector(context);
    const fields = (context.chunk.entityFields ?? USUAL_FIELDS).split('-');
    this.idField = idFieldOf(fields);
    this.headField = fields.indexOf('head');
  }

  read(value: string, position: number, line: number): void {
    for (let at = 0; at < value.length; at = BRACKET.lastIndex) {
      BRACKET.lastIndex = at;
      const match = BRACKET.exec(value);
      if (!match)
        return this.context.fault(`Entity=${quote(value)} has a stray bracket or none`, line);
      if (match[3]) {
        this.close(match[3], position, line);
        continue;
      }
      const fields = match[1].split('-');
      const bracket = fields[this.idField] ?? '';
      const span = this.mentions.open(PART.exec(bracket)?.[1] ?? bracket, position, line, bracket);
      this.heads.set(span, Number(fields[this.headField]));
      if (match[2]) this.close(bracket, position, line);
    }
  }

  finish(sentences: Sentence[]): Entity[] {
    for (const [id, waiting] of this.unfinished) {
      for (const { line } of waiting) {
        this.context.fault(
          `a discontinuous mention of entity ${quote(id)} lacks its last part`,
          line,
        );
      }
    }
    const entities = this.mentions.finish();
    const headless = entities.flatMap((e) => e.mentions).filter(({ head }) => head === undefined);
    if (headless.length > 0) {
      const findHead = headFinder(sentences);
      for (const mention of headless) mention.head = findHead(mention);
    }
    return entities;
  }

  private close(bracket: string, position: number, line: number): void {
    const span = this.mentions.close(bracket, position, line);
    if (!span) return;
    const part = PART.exec(bracket);
    const parts = part ? this.addPart(part, span, line) : [span];
    if (!parts) return;
    const mention: Mention = { first: parts[0].first, last: span.last };
    if (parts.length > 1) mention.parts = parts;
    const head = this.heads.get(parts[0]) || this.heads.get(span);
    if (head) {
      mention.head = positionsOf(mention)[head - 1];
      if (mention.head === undefined) {
        this.context.warn('bad-head', `head ${head} is outside its mention; ignored`, line);
      }
    }
    for (const each of parts) this.heads.delete(each);
    this.mentions.add(part?.[1] ?? bracket, mention, line);
  }

  /** Returns all the parts once the last has been read. */
  private addPart([, id, number, total]: string[], span: Span, line: number): Span[] | undefined {
    const waiting = this.unfinished.get(id) ?? [];
    this.unfinished.set(id, waiting);
    if (number === '1') this.context.limit('nesting', waiting.push({ parts: [], line }), line);
    const index = waiting.findLastIndex(
      ({ parts }) => parts.length === Number(number) - 1 && (parts.at(-1)?.last ?? -1) < span.first,
    );
    if (index < 0) {
      const reason = `part ${number} of a mention of entity ${quote(id)} has no part before it`;
      this.context.fault(reason, line);
      return undefined;
    }
    waiting[index].parts.push(span);
    return number === total ? waiting.splice(index, 1)[0].parts : undefined;
  }
}
