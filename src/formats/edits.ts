/** Replaces the characters from `start` up to `end`. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Edits must not overlap; those that start together keep their order. */
export function applyEdits(original: string, edits: Edit[]): string {
  const pieces: string[] = [];
  let from = 0;
  for (const { start, end, text } of edits.sort((a, b) => a.start - b.start)) {
    pieces.push(original.slice(from, start), text);
    from = end;
  }
  pieces.push(original.slice(from));
  return pieces.join('');
}

/** The start of the line that holds the character before `offset`, or that ends there. */
export const lineStart = (text: string, offset: number): number =>
  offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
