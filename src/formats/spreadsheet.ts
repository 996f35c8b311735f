const QUOTED_CELL = /(?<=^|\t)"([^\t\n]*)"(?=\t|$)/gm;
const SAMPLED_CHARACTERS = 8192;

const isEscaped = (content: string): boolean => !content.replaceAll('""', '').includes('"');

/** Undoes a spreadsheet's quoting, but only if that explains every quotation mark. */
function unquote(text: string): string {
  if (!text.includes('"') || text.includes('\t"\t')) return text;
  if (!/^"[^\t\n]+"(\t|$)|\t"[^"\t\n]*(""|[,;|=])/m.test(text)) return text;
  const rest = text.replace(QUOTED_CELL, (cell, content: string) =>
    isEscaped(content) ? '' : cell,
  );
  if (rest.replace(/^#.*/gm, '').includes('"')) return text;
  return text.replace(QUOTED_CELL, (_, content: string) => content.replaceAll('""', '"'));
}

/** The separator of rows that were saved as CSV: the one that follows their token numbers. */
function csvSeparator(text: string): string | undefined {
  const sample = text.slice(0, SAMPLED_CHARACTERS);
  if (sample.includes('\t')) return undefined;
  const rows = sample.split('\n').filter((line) => !/^"?#|^[\s,;"]*$/.test(line));
  return [',', ';'].find((separator) => {
    const row = new RegExp(`^([^\\s,;]+${separator})?"?\\d[\\d.-]*"?${separator}\\S`);
    return rows.filter((line) => row.test(line)).length > rows.length * 0.6;
  });
}

function withTabs(line: string, separator: string): string {
  // Splitting at quotation marks leaves the text outside them at the even places.
  const pieces = line.split('"');
  return pieces.map((piece, i) => (i % 2 ? piece : piece.replaceAll(separator, '\t'))).join('"');
}

/** Column text as it was before a spreadsheet saved it. Other text is returned as it is. */
export function undoSpreadsheet(text: string): string {
  const separator = csvSeparator(text);
  if (!separator) return unquote(text);
  const tabbed = text.replace(/.+/g, (line) => withTabs(line, separator));
  return unquote(tabbed);
}
