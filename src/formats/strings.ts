/** V8 copies shorter substrings; longer ones keep the whole of their parent alive. */
const SHORTEST_SLICE = 13;
const MOST_KEPT = 20_000;
const LONGEST_KEPT = 400;
const kept = new Map<string, string>();

/** An equal string that does not hold on to the file's text, so that callers may cache it. */
export function detach(text: string): string {
  if (text.length < SHORTEST_SLICE) return text;
  let copy = kept.get(text);
  if (copy === undefined) {
    copy = ` ${text}`.slice(1);
    if (kept.size === MOST_KEPT) kept.clear();
    if (copy.length <= LONGEST_KEPT) kept.set(copy, copy);
  }
  return copy;
}

export const hasCombiningMarks = (text: string): boolean => /[\u0300-\u036f]/.test(text);

export const compose = (text: string): string => text.normalize('NFC');

export function countLines(text: string, end = text.length): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** The value of a cell of decimal digits, or -1. */
export function wholeNumber(cell: string): number {
  let value = cell === '' ? -1 : 0;
  for (let i = 0; i < cell.length; i++) {
    const digit = cell.charCodeAt(i) - 48;
    if (digit < 0 || digit > 9) return -1;
    value = value * 10 + digit;
  }
  return value;
}

/** A value as one cell of a tab-separated row. */
export function cellOf(value: string | number | undefined, blank = '_'): string {
  if (typeof value === 'number') return String(value);
  return value?.replace(/[\t\r\n]+/g, ' ').trim() || blank;
}
