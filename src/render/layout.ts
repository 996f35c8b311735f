import { tokensOf, type Document, type Span, type Token } from '../document/document.js';

/** UTF-16 offsets; `end` is exclusive. */
export interface Range {
  start: number;
  end: number;
}

/** A document's text and each token's place in it. An empty token stands before the next word. */
export interface Layout {
  text: string;
  tokens: Range[];
}

const JOINS_LEFT = /^(?:[,.;:!?)\]”]|\.\.\.|…|n['’]t|['’](?:s|re|ve|d|ll|m|ls?|ns)|-\p{L}{2,3})$/u;
const JOINS_RIGHT = /^(?:[([¿¡„]|\p{L}{1,5}['’])$/u;
const MULTIWORD_JOINT = /(?<=[^_])_(?=[^_])/g;

/** One sentence a line, with the usual spacing around punctuation. */
function spell(document: Document, splitsMultiwords: boolean): Layout {
  const pieces: string[] = [];
  const tokens: Range[] = [];
  let length = 0;
  let inQuote = false;
  for (const sentence of document.sentences) {
    let gap = length > 0 ? '\n' : '';
    sentence.tokens.forEach(({ form, empty }, index) => {
      if (empty) return void tokens.push({ start: length, end: length });
      if (form === '"') inQuote = index === 0 || (!inQuote && index < sentence.tokens.length - 1);
      if (gap === ' ' && (form === '"' ? !inQuote : JOINS_LEFT.test(form))) gap = '';
      const written = splitsMultiwords
        ? form.replace(/(['’])_(?=.)/g, '$1').replace(MULTIWORD_JOINT, ' ')
        : form;
      pieces.push(gap, written);
      const start = length + gap.length;
      length = start + written.length;
      tokens.push({ start, end: length });
      gap = (form === '"' ? inQuote : JOINS_RIGHT.test(form)) ? '' : ' ';
    });
  }
  return { text: pieces.join(''), tokens };
}

const isPlaced = ({ empty, start, end }: Token): boolean =>
  empty === true || (start !== undefined && end !== undefined);

/** The document's own text where it has one, and otherwise a text spelled from its tokens. */
export function layoutOf(document: Document, splitsMultiwords = false): Layout {
  const tokens = tokensOf(document);
  const layout =
    document.text !== undefined && tokens.every(isPlaced)
      ? { text: document.text, tokens: tokens.map(({ start = 0, end = 0 }) => ({ start, end })) }
      : spell(document, splitsMultiwords);
  let next = layout.text.length;
  for (let at = tokens.length - 1; at >= 0; at--) {
    if (tokens[at].empty) layout.tokens[at] = { start: next, end: next };
    next = layout.tokens[at].start;
  }
  return layout;
}

export function rangeOf({ tokens }: Layout, { first, last }: Span): Range {
  while (last > first && tokens[last].start === tokens[last].end) last--;
  return { start: tokens[first].start, end: tokens[last].end };
}
