/** A stretch of text, in UTF-16 offsets; `end` is exclusive. */
export interface Stretch {
  start: number;
  end: number;
}

// Every repetition is bounded, so that no text makes the search quadratic.
const LETTERS = String.raw`[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}_]|[\u00ad\u200c\u2060\u200d](?=\p{L})){0,200}`;
const PICTURE = String.raw`\p{Extended_Pictographic}[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]{0,12}`;
const PIECE = new RegExp(
  [
    String.raw`(?:https?://|www\.)[^\s<>"“”«»]{0,2000}[\p{L}\p{N}/=#]`,
    String.raw`\w[\w.+\-]{0,63}@[\w\-]{1,63}(?:\.[\w\-]{1,63}){1,6}`,
    String.raw`(?<![\p{L}\p{N}])[@#](?=\p{L})${LETTERS}`,
    LETTERS,
    String.raw`${PICTURE}(?:\u200d${PICTURE}){0,8}`,
    String.raw`\p{Regional_Indicator}{2}`,
    String.raw`(?<!\S)[:;]-?[()DP](?![\p{L}\p{N}])`,
    String.raw`\.{2,80}|-{2,80}|[!?]{2,80}|[*=_]{2,80}|\x60\x60|''|(?<!\S),,`,
    String.raw`[^\s\p{Cc}\p{Cf}]\p{M}{0,12}`,
  ].join('|'),
  'gu',
);

const isWordCharacter = (character = '') => /[\p{L}\p{N}\p{M}]/u.test(character);

/**
 * Cuts text wherever a token might end. `endings` are words that may begin in the middle of a run
 * of letters, such as `n't`, in lower case and with straight apostrophes.
 */
export function piecesOf(text: string, endings: readonly string[]): Stretch[] {
  const cuts: number[] = [];
  if (endings.length > 0) {
    const choices = endings.map((ending) => ending.replaceAll("'", "['’]")).join('|');
    const pattern = new RegExp(String.raw`(?:${choices})(?![\p{L}\p{N}\p{M}])`, 'giu');
    for (const { index } of text.matchAll(pattern)) cuts.push(index);
  }
  const pieces: Stretch[] = [];
  let next = 0;
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    const end = index + piece.length;
    let start = index;
    for (; next < cuts.length && cuts[next] < end; next++) {
      if (cuts[next] <= start || /[./@#]/.test(piece)) continue;
      pieces.push({ start, end: (start = cuts[next]) });
    }
    pieces.push({ start, end });
  }
  return pieces;
}

/** Whether a token may begin here inside a run of letters. */
export function isInsideWord(text: string, offset: number): boolean {
  return isWordCharacter(text[offset - 1]) && isWordCharacter(text[offset]);
}
