/** The report's content, from which both the Markdown and the HTML are written. */
export type Block =
  { kind: 'heading'; text: string } | { kind: 'paragraph'; text: string } | Table | Chart;

export interface TableCell {
  text: string;
  /** From -1 to 1: how strongly to colour the cell, and in which direction. */
  heat?: number;
}

export interface Table {
  kind: 'table';
  title: string;
  /** Neighbouring columns with one group share a header. */
  columns: { name: string; group?: string }[];
  /** How many columns on the left hold labels and not figures. */
  labels: number;
  rows: TableCell[][];
}

/** Grouped bars on a scale of 0 to 100. */
export interface Chart {
  kind: 'chart';
  title: string;
  series: string[];
  groups: { name: string; bars: ({ value: number; spread?: number } | undefined)[] }[];
}

export const oneDecimal = (value: number): string => value.toFixed(1);

/** A table of `rows` by `columns`, with a dash where there is no figure. */
export function matrix<Row extends string, Column extends string>(
  title: string,
  corner: string,
  rows: readonly Row[],
  columns: readonly Column[],
  cellAt: (row: Row, column: Column) => TableCell | undefined,
): Table {
  return {
    kind: 'table',
    title,
    columns: [corner, ...columns].map((name) => ({ name })),
    labels: 1,
    rows: rows.map((row) => [
      { text: row },
      ...columns.map((column) => cellAt(row, column) ?? { text: '–' }),
    ]),
  };
}
