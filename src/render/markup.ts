import type { Range } from './layout.js';

export interface Marker<Mark> {
  /** Writes plain text, given the innermost mark around it. */
  text(text: string, inside: Mark | undefined): string;
  open(mark: Mark): string;
  close(mark: Mark): string;
}

/**
 * Writes a stretch of text with its marks, well nested. A mark that outlasts the stretch is cut
 * short, and one that crosses another's end is written in two pieces.
 */
export function markUp<Mark extends Range>(
  text: string,
  marks: readonly Mark[],
  marker: Marker<Mark>,
  within: Range = { start: 0, end: text.length },
): string {
  const pieces: string[] = [];
  const open: Mark[] = [];
  const ends = marks.map(({ end }) => Math.min(end, within.end)).sort((a, b) => b - a);
  let written = within.start;
  const writeTo = (offset: number): void => {
    if (offset > written) pieces.push(marker.text(text.slice(written, offset), open.at(-1)));
    written = Math.max(written, offset);
  };
  const closeAt = (offset: number): void => {
    writeTo(offset);
    const outermost = open.findIndex(({ end }) => Math.min(end, within.end) <= offset);
    if (outermost < 0) return;
    const closed = open.splice(outermost);
    for (const mark of closed.toReversed()) pieces.push(marker.close(mark));
    for (const mark of closed) {
      if (Math.min(mark.end, within.end) <= offset) continue;
      open.push(mark);
      pieces.push(marker.open(mark));
    }
  };

  // An empty mark goes before the others that start with it.
  const reach = ({ start, end }: Range): number => (start === end ? text.length + 1 : end);
  for (const mark of marks.toSorted((a, b) => a.start - b.start || reach(b) - reach(a))) {
    while (ends.length > 0 && ends[ends.length - 1] <= mark.start) closeAt(ends.pop() as number);
    writeTo(mark.start);
    pieces.push(marker.open(mark));
    if (mark.end > mark.start) open.push(mark);
    else pieces.push(marker.close(mark));
  }
  for (const end of ends.toReversed()) closeAt(end);
  writeTo(within.end);
  return pieces.join('');
}
