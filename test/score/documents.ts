import type { Document, Mention } from '../../src/document/document.js';

type Place = number | [first: number, last: number] | Mention;

function mentionAt(place: Place): Mention {
  if (typeof place === 'number') return { first: place, last: place };
  return Array.isArray(place) ? { first: place[0], last: place[1] } : place;
}

/** Entities are lists of token positions or spans; `|` in the text ends a sentence, `_` is a zero. */
export function documentOf(
  entities: Place[][],
  text = 'a b c d e f g h i j k l',
  id = 'd',
): Document {
  return {
    id,
    sentences: text.split(' | ').map((sentence) => ({
      tokens: sentence.split(' ').map((form) => ({ form, empty: form === '_' })),
    })),
    entities: entities.map((places, i) => ({ id: String(i), mentions: places.map(mentionAt) })),
  };
}
