// A page of resolved documents is written as it comes: the head, each document, then the tail.
import escape from 'lodash/escape.js';
import { markedHtml, openingTag, PAGE_TAIL, pageHead, type PageMark } from './page.js';
import type { Result, ResultEntity, ResultMention } from './result.js';

export const htmlHead = (): string => pageHead('Coreference chains');
export const htmlTail = (): string => PAGE_TAIL;

const LONGEST_LABEL = 60;

function labelOf({ representative: { text } }: ResultEntity): string {
  const characters = [...text.slice(0, 2 * LONGEST_LABEL + 1)];
  return characters.length > LONGEST_LABEL
    ? `${characters.slice(0, LONGEST_LABEL).join('')}…`
    : text;
}

function tooltipOf(label: string, { type, confidence }: ResultMention): string {
  return `${label} (${type}${confidence === null ? '' : `, ${Math.round(100 * confidence)}%`})`;
}

export function htmlDocument({ id, language, text, entities }: Result): string {
  const chains = entities.map((entity, index) => ({
    entity,
    label: labelOf(entity),
    look: {
      chain: String(index),
      number: index + 1,
      colour: index,
      classes: entity.mentions.length === 1 ? ['single'] : [],
    },
  }));
  const marks = chains.flatMap(({ entity, label, look }) =>
    entity.mentions.map((mention): PageMark => ({
      ...look,
      start: mention.start,
      end: mention.end,
      tooltip: tooltipOf(label, mention),
    })),
  );
  const items = chains.map(
    ({ entity, label, look }) =>
      `<li tabindex="0" data-chain="${look.chain}">${openingTag(look)}${escape(label)}</span> <small>×${entity.mentions.length}</small></li>\n`,
  );
  return `<section>
<h2>${escape(id)}</h2>
<div class="columns" lang="${escape(language)}">
<div class="text">${markedHtml(text, marks)}</div>
${items.length > 0 ? `<ol class="chains">\n${items.join('')}</ol>` : '<p class="note" lang="en">No coreference found.</p>'}
</div>
</section>
`;
}
