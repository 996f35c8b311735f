/** The value of one attribute in a MISC cell. */
export function attribute(misc: string, name: string): string | undefined {
  for (let at = misc.indexOf(name); at >= 0; at = misc.indexOf(name, at + 1)) {
    if ((at > 0 && misc[at - 1] !== '|') || misc[at + name.length] !== '=') continue;
    const end = misc.indexOf('|', at);
    return misc.slice(at + name.length + 1, end < 0 ? misc.length : end);
  }
  return undefined;
}

/** Sets an attribute where it stood, or else in alphabetical order; undefined removes it. */
export function withAttribute(misc: string, name: string, value: string | undefined): string {
  if (value === undefined && !misc.includes(name)) return misc;
  const items = misc === '_' || misc === '' ? [] : misc.split('|');
  const old = items.findIndex((item) => item.startsWith(`${name}=`));
  const later = items.findIndex((item) => item.toLowerCase() > name.toLowerCase());
  const at = old >= 0 ? old : later >= 0 ? later : items.length;
  items.splice(at, Number(old >= 0), ...(value === undefined ? [] : [`${name}=${value}`]));
  return items.join('|') || '_';
}

const SPACES: Record<string, string> = { s: ' ', t: '\t', r: '\r', n: '\n', p: '|', '\\': '\\' };
const ESCAPES = new Map(Object.entries(SPACES).map(([letter, space]) => [space, `\\${letter}`]));

export const escapeSpaces = (spaces: string): string =>
  [...spaces].map((space) => ESCAPES.get(space) ?? unicodeEscape(space)).join('');

const unicodeEscape = (space: string): string =>
  /\s/.test(space)
    ? `\\u${space.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`
    : space;

export const unescapeSpaces = (escaped: string): string =>
  escaped.replace(/\\(u[\dA-Fa-f]{4}|.)/g, (all, code: string) =>
    code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (SPACES[code] ?? all),
  );
