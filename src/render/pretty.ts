import picocolors from 'picocolors';
import { markUp } from './markup.js';
import type { Result } from './result.js';

const COLOURS = ['cyan', 'yellow', 'magenta', 'green', 'blue', 'red'] as const;
const ZERO = '∅';

/** A terminal would obey control characters in the text. */
const printable = (text: string): string =>
  text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]/gu, '\ufffd');

const oneLine = (text: string): string => printable(text).replace(/\s+/g, ' ');

/** The text with each mention in brackets and its chain's number after it, then the chains. */
export function renderPretty({ id, text, entities }: Result, { colour = false } = {}): string {
  const colours = picocolors.createColors(colour);
  const paint = (chain: number, piece: string): string =>
    colours[COLOURS[chain % COLOURS.length]](piece);
  const marks = entities.flatMap(({ mentions }, chain) =>
    mentions.map(({ start, end }) => ({ start, end, chain })),
  );
  const body = markUp(text, marks, {
    text: (piece, inside) => (inside ? paint(inside.chain, printable(piece)) : printable(piece)),
    open: ({ chain, start, end }) => paint(chain, start === end ? `[${ZERO}` : '['),
    close: ({ chain, start, end }) => paint(chain, `]${chain + 1}`) + (start === end ? ' ' : ''),
  });
  const chains = entities.map(({ mentions }, chain) => {
    const texts = mentions.map((mention) => oneLine(mention.text) || ZERO);
    return `${paint(chain, String(chain + 1).padStart(3))}  ${texts.join(colours.dim(' · '))}\n`;
  });
  return `${colours.bold(oneLine(id))}\n\n${body.trimEnd()}\n\n${chains.join('') || 'No coreference found.\n'}`;
}
