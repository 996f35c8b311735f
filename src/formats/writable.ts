import { CorefError } from '../base/errors.js';
import {
  compareSpans,
  tokensOf,
  type Document,
  type Entity,
  type Mention,
  type Span,
} from '../document/document.js';
import { sitsOnVerb } from './conllu/write.js';
import { countTokens } from './count.js';
import type { Loss } from './losses.js';
import { mentionKey } from './mentions.js';
import type { Format } from './source.js';

/** Brackets cannot tell two crossing mentions of one entity from two nested ones. */
function withoutCrossing(mentions: Mention[], lose: Loss): Mention[] {
  const open: Span[] = [];
  return mentions.sort(compareSpans).filter((mention) => {
    if (mention.parts) return true;
    while (open.length > 0 && open[open.length - 1].last < mention.first) open.pop();
    if (open.length === 0 || mention.last <= open[open.length - 1].last)
      return open.push(mention) > 0;
    lose('mentions that cross another of the same entity');
    return false;
  });
}

function headPart(mention: Mention, lose: Loss): Mention {
  if (!mention.parts) return mention;
  lose('the parts of discontinuous mentions that do not hold the head');
  const { head = mention.first, parts } = mention;
  return parts.find(({ first, last }) => first <= head && head <= last) ?? parts[0];
}

/** A document's entities, without whatever would not read back as it was written. */
export function writableEntities(document: Document, format: Format, lose: Loss): Entity[] {
  const count = countTokens(document.sentences);
  const tokens = format === 'conllu' ? tokensOf(document) : [];
  const seen = new Set<number | string>();
  const isNew = (mention: Mention): boolean => {
    const isNode = format === 'conllu' && sitsOnVerb(mention, tokens);
    const size = seen.size;
    seen.add(isNode ? `zero ${mention.head ?? mention.first}` : mentionKey(mention));
    if (seen.size === size) lose('repeated spans');
    return seen.size > size;
  };
  const entities = document.entities.map(({ id, mentions }) => {
    for (const { first, last } of mentions) {
      if (first >= 0 && first <= last && last < count) continue;
      const reason = `a mention of entity ${id} (tokens ${first} to ${last}) is outside document ${document.id}`;
      throw new CorefError('BAD_INPUT', reason);
    }
    const whole = format === 'conllu' ? mentions : mentions.map((each) => headPart(each, lose));
    const distinct = whole.filter(isNew);
    const mayCross = distinct.length > 1 && format !== 'e2e';
    return { id, mentions: mayCross ? withoutCrossing(distinct, lose) : distinct };
  });
  return entities.filter(({ mentions }) => mentions.length > 0);
}
