import Table from 'cli-table3';

const BORDERS = [
  ...['top', 'top-mid', 'top-left', 'top-right', 'bottom', 'bottom-mid', 'bottom-left'],
  ...['bottom-right', 'left', 'left-mid', 'mid', 'mid-mid', 'right', 'right-mid'],
];

/** Ids and words come from the user's files, and must not steer the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, '\uFFFD');

/** A borderless table. Figures are aligned right; `textColumns` are the ones that hold none. */
export function table(head: string[], rows: (string | number)[][], textColumns = [0]): string {
  const result = new Table({
    head: head.map(printable),
    chars: { ...Object.fromEntries(BORDERS.map((name) => [name, ''])), middle: '  ' },
    colAligns: head.map((_, i) => (textColumns.includes(i) ? 'left' : 'right')),
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0, compact: true },
  });
  for (const row of rows) result.push(row.map((cell) => printable(String(cell))));
  return result.toString().replace(/ +$/gm, '');
}
