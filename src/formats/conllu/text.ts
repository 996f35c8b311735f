import type { Token } from '../../document/document.js';
import { attribute, unescapeSpaces } from './misc.js';

/** A token as it is written: one word, or a multiword token. */
export interface Surface {
  form: string;
  misc: string;
  words: Token[];
}

function spaceAfter(misc: string): string | undefined {
  if (!misc.includes('Space')) return undefined;
  const spaces = attribute(misc, 'SpacesAfter');
  if (spaces !== undefined) return unescapeSpaces(spaces);
  return attribute(misc, 'SpaceAfter') === 'No' ? '' : undefined;
}

/** The spaces after each token according to `# text`, or nothing if the two disagree. */
function spacesIn(text: string, surfaces: Surface[]): string[] {
  const spaces: string[] = [];
  let at = 0;
  for (const { form } of surfaces) {
    if (!text.startsWith(form, at)) return [];
    const end = at + form.length;
    for (at = end; at < text.length && text[at].trim() === '';) at++;
    spaces.push(text.slice(end, at));
  }
  return spaces.slice(0, -1);
}

/** Rebuilds a document's raw text, and gives each token its offsets. */
export class TextBuilder {
  text = '';
  private gap?: string;
  private hasEvidence = false;

  add(
    tokens: Token[],
    surfaces: Surface[],
    written: string | undefined,
    isNewParagraph: boolean,
  ): void {
    this.hasEvidence ||= written !== undefined;
    const spaces = written === undefined ? [] : spacesIn(written, surfaces);
    const before = unescapeSpaces(attribute(surfaces[0]?.misc ?? '', 'SpacesBefore') ?? '');
    const offset = this.text.length;
    const pieces = [offset === 0 ? '' : (this.gap ?? (isNewParagraph ? '\n\n' : ' ')), before];
    let at = offset + pieces[0].length + before.length;
    surfaces.forEach(({ form, misc, words }, i) => {
      const isLiteral = words.length > 1 && words.map((word) => word.form).join('') === form;
      let start = at;
      for (const word of words) {
        word.start = start;
        word.end = isLiteral ? (start += word.form.length) : at + form.length;
      }
      this.gap = spaceAfter(misc);
      this.hasEvidence ||= this.gap !== undefined;
      const space = i < surfaces.length - 1 ? (this.gap ?? spaces[i] ?? ' ') : '';
      pieces.push(form, space);
      at += form.length + space.length;
    });
    for (const token of tokens.toReversed()) {
      if (token.empty) token.start = token.end = at;
      else at = token.start ?? at;
    }
    this.text += pieces.join('');
  }

  /** Undefined if the file says nothing of its spacing. */
  finish(): string | undefined {
    return this.hasEvidence ? this.text + (this.gap ?? '') : undefined;
  }
}
