import { spanKey, type Entity, type Mention } from '../document/document.js';
import { quote, type Context } from './context.js';
import { detach } from './strings.js';

/** Equal for two mentions exactly when they cover the same tokens. */
export function mentionKey(mention: Mention): number | string {
  return mention.parts ? mention.parts.map(spanKey).join() : spanKey(mention);
}

/** Pairs a document's brackets and gathers its entities, in order of first appearance. */
export class MentionCollector {
  private readonly entities = new Map<string, { mention: Mention; line: number }[]>();
  private readonly unclosed = new Map<string, { mention: Mention; line: number }[]>();
  private depth = 0;
  private count = 0;

  constructor(private readonly context: Context) {}

  /** `bracket` is what the closing bracket will say, where that is more than the entity's id. */
  open(id: string, position: number, line: number, bracket = id): Mention {
    this.context.limit('nesting', ++this.depth, line);
    this.mentionsOf(id);
    const mention = { first: position, last: position };
    const stack = this.unclosed.get(bracket);
    if (stack) stack.push({ mention, line });
    else this.unclosed.set(bracket, [{ mention, line }]);
    return mention;
  }

  close(bracket: string, position: number, line: number): Mention | undefined {
    const opened = this.unclosed.get(bracket)?.pop();
    if (!opened) {
      const reason = `a mention of entity ${quote(bracket)} closes here but was never opened`;
      this.context.fault(`unbalanced brackets: ${reason}`, line);
      return undefined;
    }
    this.depth--;
    opened.mention.last = position;
    return opened.mention;
  }

  add(id: string, mention: Mention, line: number): void {
    this.context.limit('mentions', ++this.count, line);
    this.mentionsOf(id).push({ mention, line });
  }

  /** A span that is marked twice stays with the entity that appeared first. */
  finish(): Entity[] {
    for (const [bracket, stack] of this.unclosed) {
      const reason = `a mention of entity ${quote(bracket)} opens here but is never closed`;
      for (const { line } of stack) this.context.fault(`unbalanced brackets: ${reason}`, line);
    }
    const seen = new Set<number | string>();
    const entities: Entity[] = [];
    for (const [id, found] of this.entities) {
      const mentions: Mention[] = [];
      for (const { mention, line } of found) {
        const key = mentionKey(mention);
        if (seen.has(key)) {
          this.context.warn(
            'repeated-span',
            `dropped a repeated span of entity ${quote(id)}`,
            line,
          );
        } else mentions.push(mention);
        seen.add(key);
      }
      if (mentions.length > 0) entities.push({ id: detach(id), mentions });
    }
    return entities;
  }

  private mentionsOf(id: string): { mention: Mention; line: number }[] {
    let mentions = this.entities.get(id);
    if (!mentions) this.entities.set(id, (mentions = []));
    return mentions;
  }
}
